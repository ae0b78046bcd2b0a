import { useEffect, useState } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { api } from '#web/api/client.ts';

interface Fetched {
  script?: Script;
  failure?: unknown;
}

/** Reads a script from the API, and again for each new `edition`. A null id reads nothing. */
export function useFetchedScript(id: string | null, edition: string | undefined): Fetched {
  const [fetched, setFetched] = useState<Fetched>({});

  useEffect(() => {
    if (id === null) return;
    let isCurrent = true;
    api('GET /scripts/{id}', { params: { id } }).then(
      (script) => {
        if (isCurrent) setFetched({ script });
      },
      (failure: unknown) => {
        if (isCurrent) setFetched((known) => ({ ...known, failure }));
      },
    );
    return () => {
      isCurrent = false;
    };
  }, [id, edition]);

  return fetched;
}
