const LOCK_RELEASE_MS = 2000;

/** Resolves if this page is still here after a moment, or as soon as Back restores it. */
export function leaveFor(url: string): Promise<void> {
  location.assign(url);
  return new Promise((resolve) => {
    setTimeout(resolve, LOCK_RELEASE_MS);
    addEventListener('pageshow', () => resolve(), { once: true });
  });
}
