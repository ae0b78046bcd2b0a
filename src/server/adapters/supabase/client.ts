import type { GoTrueClient } from '@supabase/auth-js';
import { PostgrestClient } from '@supabase/postgrest-js';
import { StorageClient } from '@supabase/storage-js';
import type { Config } from '../../platform/config.ts';
import type { Database } from './database.types.ts';

/** The SDK's parts one by one. Whole, it adds Realtime and Auth to every cold start. */
export interface Client {
  rest(): PostgrestClient<Database>;
  storage: StorageClient;
  /** A new one each time, since signing in changes whom it acts for. */
  auth(headers?: Record<string, string>): Promise<GoTrueClient>;
}

/** Well inside a function's own limit, so that the caller gets our error and not the host's. */
const TIME_OUT_MS = 20_000;

const fetchInTime: typeof fetch = (input, init) =>
  fetch(input, { ...init, signal: init?.signal ?? AbortSignal.timeout(TIME_OUT_MS) });

export function connect({ url, secretKey }: Config['supabase'], send = fetchInTime): Client {
  const service = (name: string): string => `${url.replace(/\/$/, '')}/${name}/v1`;
  const headers = { apikey: secretKey, Authorization: `Bearer ${secretKey}` };

  return {
    rest: () => new PostgrestClient(service('rest'), { headers, schema: 'public', fetch: send }),
    storage: new StorageClient(service('storage'), headers, send),
    async auth(extraHeaders) {
      const { GoTrueClient } = await import('@supabase/auth-js');
      return new GoTrueClient({
        url: service('auth'),
        headers: { ...headers, ...extraHeaders },
        fetch: send,
        persistSession: false,
        autoRefreshToken: false,
        detectSessionInUrl: false,
      });
    },
  };
}
