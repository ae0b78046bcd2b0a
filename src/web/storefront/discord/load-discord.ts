import type { OwnDiscord } from '#domain/discord/link.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';

export interface DiscordState extends OwnDiscord {
  /** Set if this page was opened by Discord's consent page. */
  arrival: { problem: string | null } | null;
}

let arrival: Promise<DiscordState['arrival']> | undefined;

async function finishLinking(): Promise<DiscordState['arrival']> {
  const { code, state, error } = Object.fromEntries(new URLSearchParams(location.search));
  if (!state) return null;
  // The code works once, so a reload must not send it again.
  history.replaceState(history.state, '', location.pathname);

  if (error === 'access_denied') {
    return { problem: 'You cancelled at Discord, so nothing was linked.' };
  }
  if (!code) return { problem: 'Discord could not confirm your account. Please link again.' };
  try {
    await api('POST /user/discord', { body: { code, state } });
    return { problem: null };
  } catch (failure) {
    return { problem: messageOf(failure) };
  }
}

export async function loadDiscord(): Promise<DiscordState> {
  arrival ??= finishLinking();
  return { arrival: await arrival, ...(await api('GET /user/discord')) };
}
