import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

/** One part of the page's address. Null while hydrating, since the build cannot know it. */
export function useAddress(part: 'pathname' | 'search' | 'hash'): string | null {
  return useSyncExternalStore(
    subscribe,
    () => location[part],
    () => null,
  );
}

/** Changes the address without loading a page. Back undoes a `push`, and skips a `replace`. */
export function setAddress(address: string, mode: 'push' | 'replace'): void {
  history[`${mode}State`](null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}
