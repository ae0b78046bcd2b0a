import { useStore } from '@nanostores/react';
import { atom, onMount } from 'nanostores';
import type { Standing } from '#domain/updates/standing.ts';
import { api } from '#web/api/client.ts';
import { $auth } from '#web/api/session.ts';

const NONE: readonly Standing[] = [];
const $standings = atom(NONE);

/** It never rejects: orders and their downloads work without it. */
export async function refreshStandings(): Promise<void> {
  const userId = $auth.get().user?.id;
  if (!userId) return;
  const standings = await api('GET /user/updates').catch(() => null);
  if (standings && userId === $auth.get().user?.id) $standings.set(standings);
}

/** One for each script that the signed-in user owns. */
export function useStandings(): readonly Standing[] {
  return useStore($standings, { ssr: () => NONE });
}

onMount($standings, () => {
  let ownerId: string | undefined;
  return $auth.subscribe(({ user }) => {
    if (user?.id === ownerId) return;
    ownerId = user?.id;
    $standings.set(NONE);
    void refreshStandings();
  });
});
