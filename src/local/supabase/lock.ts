/** A first-come, first-served lock. Taking it resolves to the function that gives it back. */
export function createLock(): () => Promise<() => void> {
  let last = Promise.resolve();
  return async () => {
    const previous = last;
    const { promise, resolve } = Promise.withResolvers<undefined>();
    last = promise;
    await previous;
    return () => {
      resolve(undefined);
    };
  };
}
