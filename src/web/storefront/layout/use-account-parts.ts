import { useModule } from '#web/ui/use-module.ts';
import type * as AccountParts from './account-links.tsx';

const load = () => import('./account-links.tsx');

/** The parts of the header that only someone signed in sees. */
export function useAccountParts(isWanted: boolean): typeof AccountParts | undefined {
  return useModule(load, isWanted);
}
