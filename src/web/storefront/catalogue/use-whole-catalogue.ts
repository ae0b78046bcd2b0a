import { useEffect, useRef, useState } from 'react';
import { TIME_OUT_MS } from '#web/api/call-rules.ts';
import type { Catalogue } from './catalogue.ts';

interface WholeCatalogue {
  whole?: Catalogue;
  failure?: unknown;
}

/** After a deploy the file is newer than the page, which is safe. After a rollback it is not. */
async function fetchCatalogue(pageRevision: number): Promise<Catalogue> {
  const reply = await fetch('/catalogue.json', { signal: AbortSignal.timeout(TIME_OUT_MS) });
  if (!reply.ok) throw new Error(`The catalogue's file answered ${reply.status}.`);
  const whole = (await reply.json()) as Catalogue;
  if (whole.revision < pageRevision)
    throw new Error("The catalogue's file is older than the page.");
  return whole;
}

/**
 * Every script of the build, from a static file. It is fetched once there is a `purpose`, and after
 * a failure again for each new one.
 */
export function useWholeCatalogue(pageRevision: number, purpose: string | null): WholeCatalogue {
  const [state, setState] = useState<WholeCatalogue>({});
  const request = useRef<Promise<void>>(null);

  useEffect(() => {
    if (purpose === null) return;
    request.current ??= fetchCatalogue(pageRevision).then(
      (whole) => setState({ whole }),
      (failure: unknown) => {
        request.current = null;
        setState({ failure });
      },
    );
  }, [pageRevision, purpose]);

  return state;
}
