import { useEffect, useState } from 'react';

type Outcome<Data> =
  { status: 'loading' } | { status: 'failed'; error: unknown } | { status: 'done'; data: Data };

export type RequestState<Data> = Outcome<Data> & {
  /** Starts over, from the loading state. */
  retry: () => void;
  /** Asks again, and keeps the present outcome on screen meanwhile. */
  refresh: () => void;
};

/** Runs `request` on mount and whenever it changes, so it must be a stable function. */
export function useRequest<Data>(request: () => Promise<Data>): RequestState<Data> {
  const [outcome, setOutcome] = useState<Outcome<Data>>({ status: 'loading' });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isCurrent = true;
    request().then(
      (data) => isCurrent && setOutcome({ status: 'done', data }),
      (error: unknown) => isCurrent && setOutcome({ status: 'failed', error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [request, attempt]);

  const refresh = () => setAttempt((count) => count + 1);
  const retry = () => {
    setOutcome({ status: 'loading' });
    refresh();
  };
  return { ...outcome, retry, refresh };
}
