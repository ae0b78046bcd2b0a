import { useStore } from '@nanostores/react';
import { atom, onMount } from 'nanostores';
import { api } from '#web/api/client.ts';
import { $auth } from '#web/api/session.ts';

const NONE: readonly string[] = [];

/** The ids of the scripts that the signed-in user holds a licence for. */
const $ownedScripts = atom(NONE);

/** It never rejects: the list only labels buttons, and checkout refuses a second purchase. */
async function refreshOwnedScripts(): Promise<void> {
  const userId = $auth.get().user?.id;
  if (!userId) return;
  const ids = await api('GET /user/scripts').catch(() => null);
  if (ids && userId === $auth.get().user?.id) $ownedScripts.set(ids);
}

/** Empty on the server and while hydrating, so that both draw the same. */
export function useOwnedScripts(): readonly string[] {
  return useStore($ownedScripts, { ssr: () => NONE });
}

onMount($ownedScripts, () => {
  let ownerId: string | undefined;
  return $auth.subscribe(({ user }) => {
    if (user?.id === ownerId) return;
    ownerId = user?.id;
    $ownedScripts.set(NONE);
    void refreshOwnedScripts();
  });
});
