import { createHmac } from 'node:crypto';
import type { Query } from '#local/supabase/index.ts';
import { createSecrets, type Purpose } from '#server/platform/secrets.ts';

interface Sealed {
  purpose: Purpose;
  value: string;
}

const SEALED_VALUES = {
  'public.settings': `select 'setting' as purpose, value from public.settings, jsonb_each_text(secrets)`,
  'public.discord_settings': `select 'setting' as purpose, value from public.discord_settings, jsonb_each_text(secrets)`,
  'public.authenticators': `select 'authenticator' as purpose, sealed_secret as value from public.authenticators`,
};

/** Recognises a key without revealing it. Part of the file format, so it must never change. */
export function keyFingerprint(storeKey: string): string {
  return createHmac('sha256', Buffer.from(storeKey, 'hex'))
    .update('scriptyard backup')
    .digest('hex');
}

/** False if the store has saved secrets and this key opens none, which suggests another store's key. */
export async function keyFitsStore(query: Query, storeKey: string): Promise<boolean> {
  const secrets = createSecrets(Buffer.from(storeKey, 'hex'));
  const saved: Sealed[] = [];
  for (const [table, select] of Object.entries(SEALED_VALUES)) {
    // A store is backed up before it is upgraded, so it may lack the newer tables.
    const found = await query('select 1 where to_regclass($1::text) is not null', [table]);
    if (found.length > 0) saved.push(...(await query<Sealed>(select)));
  }
  return (
    saved.length === 0 ||
    saved.some(({ purpose, value }) => secrets.unseal(purpose, value) !== null)
  );
}
