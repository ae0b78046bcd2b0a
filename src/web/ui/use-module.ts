import { useEffect, useState } from 'react';
import { notify } from './notify.ts';

export function reportLoadFailure(): void {
  notify('warning', 'Part of this page could not be loaded. Please reload it.');
}

/**
 * Code that a first view does not need, fetched once it is wanted. Unlike `lazy`, it fetches
 * nothing to hydrate, and a failure leaves the rest of the page working.
 */
export function useModule<Module extends object>(
  load: () => Promise<Module>,
  isWanted: boolean,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (isWanted) load().then(setModule, reportLoadFailure);
  }, [load, isWanted]);
  return module;
}
