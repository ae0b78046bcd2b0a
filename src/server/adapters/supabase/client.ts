import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { Config } from '../../platform/config.ts';
import type { Database } from './database.types.ts';

export type Client = SupabaseClient<Database>;

/** Well inside a function's own limit, so that the caller gets our error and not the host's. */
const TIME_OUT_MS = 20_000;

export function connect(
  { url, secretKey }: Config['supabase'],
  headers: Record<string, string> = {},
): Client {
  return createClient<Database>(url, secretKey, {
    auth: { persistSession: false, autoRefreshToken: false, detectSessionInUrl: false },
    global: {
      headers,
      fetch: (input, init) =>
        fetch(input, { ...init, signal: init?.signal ?? AbortSignal.timeout(TIME_OUT_MS) }),
    },
  });
}
