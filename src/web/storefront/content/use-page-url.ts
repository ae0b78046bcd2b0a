import { useMemo } from 'react';
import { useHydrated } from '#web/ui/use-hydrated.ts';

/** The page's address. Null while building and hydrating, so that both draw the same. */
export function usePageUrl(): URL | null {
  const href = useHydrated() ? location.href : null;
  return useMemo(() => (href === null ? null : new URL(href)), [href]);
}

/** The decoded segments of a path that was rewritten to a shell page. */
export function pathSegments({ pathname }: URL): string[] {
  return pathname
    .split('/')
    .slice(1)
    .map((segment) => {
      try {
        return decodeURIComponent(segment);
      } catch {
        return segment;
      }
    });
}
