import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Pace } from '../../adapters/discord/bot.ts';
import { DiscordBusy, DiscordRefusal } from '../../adapters/discord/failures.ts';
import type { Services } from '../../platform/services.ts';
import { type Alignment, alignRoles } from './align-roles.ts';
import { botFor, connectionOf, hasUnreadableSecret, storedDiscord } from './connection.ts';

/** With the last call's time-out, well inside the 30-second lease. */
const TURN_MS = 15_000;

const turn = z.object({
  next: z.literal('sync'),
  lease: z.uuid(),
  revision: z.int(),
  discord_id: z.string(),
  wanted: z.array(z.string()),
  managed: z.array(z.string()),
  settings: storedDiscord,
});

const claim = z.discriminatedUnion('next', [
  z.object({ next: z.literal('rest') }),
  z.object({ next: z.literal('wait'), seconds: z.number() }),
  turn,
]);

/** Nothing more to do for now, or the seconds after which to go on. */
type Step = 'rest' | number;

async function stepAfter({ db }: Services, error: unknown): Promise<Step> {
  if (error instanceof DiscordBusy) return error.seconds;
  // Only a refusal that Discord explains is about the settings. Its proxy's may pass.
  if (error instanceof DiscordRefusal && (error.status === 401 || error.code !== undefined)) {
    await db.run('note_discord_refusal', { p_reason: error.message });
    return 'rest';
  }
  throw error;
}

async function takeTurn(
  services: Services,
  id: string,
  { lease, revision, discord_id, wanted, managed, settings }: z.output<typeof turn>,
  pace: Pace,
): Promise<Step> {
  const args = { p_id: id, p_lease: lease, p_revision: revision };
  const release = (p_result?: Alignment) =>
    services.db.ask('release_discord_member', { ...args, p_result }, z.boolean());

  const connection = connectionOf(services, settings);
  if (!connection) {
    if (hasUnreadableSecret(services, settings)) {
      const p_reason = 'A saved secret cannot be read, as happens when STORE_KEY changes.';
      await services.db.run('note_discord_refusal', { p_reason });
    }
    return release().then(() => 'rest');
  }

  const deadline = Math.min(pace.deadline, Date.now() + TURN_MS);
  const bot = botFor(services, connection, { ...pace, deadline });
  const target = { discordId: discord_id, wanted, managed, refused: settings.refused_roles };
  let result: Alignment;
  try {
    result = await alignRoles(services, bot, target);
  } catch (error) {
    return stepAfter(services, error).finally(release);
  }
  // A licence may have changed since the claim, and then this result is already out of date.
  return (await release(result)) ? 'rest' : 0;
}

/**
 * Brings one member's roles into line with their licences as they are now. Any number of these may
 * run at once. Returns false if it would have to wait past the deadline.
 */
export async function syncMember(services: Services, id: string, pace: Pace): Promise<boolean> {
  for (;;) {
    const found = await services.db.ask('claim_discord_member', { p_id: id }, claim);
    if (found.next === 'rest') return true;
    const step = found.next === 'wait' ? found.seconds : await takeTurn(services, id, found, pace);
    if (step === 'rest') return true;
    if (Date.now() + step * 1000 >= pace.deadline) return false;
    await sleep(step * 1000);
  }
}
