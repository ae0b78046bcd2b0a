import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => undefined;

/** False while building and hydrating, so that both draw the same. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
