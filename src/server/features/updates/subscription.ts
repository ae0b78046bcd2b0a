import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import { isSameSecret } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';

/** It never expires, as an old mail's link must still work, and it can do nothing but unsubscribe. */
export function unsubscribeToken({ secrets }: Services, userId: string): string {
  return `${userId}_${secrets.fingerprint('unsubscribe', userId)}`;
}

export function unsubscribePage(token: string): string {
  return `/unsubscribe?token=${encodeURIComponent(token)}`;
}

export function wantsReleaseMail({ db }: Services, userId: string): Promise<boolean> {
  return db.ask('read_release_mail', { p_user_id: userId }, z.boolean());
}

export function setReleaseMail({ db }: Services, userId: string, wanted: boolean): Promise<void> {
  return db.run('set_release_mail', { p_user_id: userId, p_wanted: wanted });
}

export async function unsubscribe(services: Services, token: string): Promise<void> {
  const [userId = ''] = token.split('_');
  if (!isSameSecret(token, unsubscribeToken(services, userId))) {
    throw new ApiError('invalid_token', 'This unsubscribe link is incomplete or not valid.');
  }
  await setReleaseMail(services, userId, false);
}
