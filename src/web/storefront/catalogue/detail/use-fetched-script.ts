import { useEffect, useState } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { api } from '#web/api/client.ts';

/** How long the CDN may go on giving out a script as it was before an edit. */
const CDN_LAG_MS = 10_000;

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
    const read = (): void => {
      if (!isCurrent) return;
      api('GET /scripts/{id}', { params: { id } }).then(
        (script) => {
          if (isCurrent) setFetched({ script });
          if (edition && script.updated_at < edition) setTimeout(read, CDN_LAG_MS);
        },
        (failure: unknown) => {
          if (isCurrent) setFetched((known) => ({ ...known, failure }));
        },
      );
    };
    read();
    return () => {
      isCurrent = false;
    };
  }, [id, edition]);

  return fetched;
}
