import { useStore } from '@nanostores/react';
import { atom, onMount } from 'nanostores';
import { api } from '#web/api/client.ts';

const $isOffered = atom(false);

/** Asked once for all the scripts on a page. Orders and their downloads work without it. */
export function useIsAdaptationOffered(): boolean {
  return useStore($isOffered, { ssr: () => false });
}

onMount($isOffered, () => {
  api('GET /user/adaptations').then(
    ({ price }) => $isOffered.set(price !== null),
    () => $isOffered.set(false),
  );
});
