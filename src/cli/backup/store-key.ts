import { createHmac } from 'node:crypto';
import type { Query } from '#local/supabase/index.ts';
import { createSecrets, type Purpose } from '#server/platform/secrets.ts';

/** Recognises a key without revealing it. Part of the file format, so it must never change. */
export function keyFingerprint(storeKey: string): string {
  return createHmac('sha256', Buffer.from(storeKey, 'hex'))
    .update('scriptyard backup')
    .digest('hex');
}

/** False if the store has saved secrets and this key opens none, which suggests another store's key. */
export async function keyFitsStore(query: Query, storeKey: string): Promise<boolean> {
  const secrets = createSecrets(Buffer.from(storeKey, 'hex'));
  const saved = await query<{ purpose: Purpose; value: string }>(
    `select 'setting' as purpose, value from public.settings, jsonb_each_text(secrets)
     union all select 'authenticator', sealed_secret from public.authenticators`,
  );
  return (
    saved.length === 0 ||
    saved.some(({ purpose, value }) => secrets.unseal(purpose, value) !== null)
  );
}
