import { join } from 'node:path';
import { type LocalDiscord, startDiscord } from '../discord/index.ts';
import { hasErrorCode } from '../front/error-code.ts';
import { startInbox } from '../mail/index.ts';
import { startSandbox } from '../sandbox/index.ts';
import { startLocalSupabase } from '../supabase/index.ts';
import type { Env, LocalSettings } from './settings.ts';
import { simulatedPayments } from './simulated-payments.ts';
import { StartError } from './start-error.ts';

export interface StandIns {
  supabase?: Awaited<ReturnType<typeof startLocalSupabase>>;
  sandbox?: Awaited<ReturnType<typeof startSandbox>>;
  inbox?: Awaited<ReturnType<typeof startInbox>>;
  discord?: LocalDiscord;
  /** The settings that point production code at them. */
  env: Env;
  ports: Record<string, number>;
}

interface StandInOptions {
  settings: LocalSettings;
  storeUrl: string;
  lastPorts: Record<string, number>;
  cleanup: AsyncDisposableStack;
}

function explainDatabaseFailure(cause: unknown): never {
  if (hasErrorCode(cause, 'EADDRINUSE') || !(cause instanceof Error)) throw cause;
  throw new StartError(
    `The database at DATABASE_URL cannot be used (${cause.message || 'no answer'}); check the address, or remove it to use the built-in database.`,
    { cause },
  );
}

/** Starts a stand-in for each service that has no real settings. */
export async function startStandIns(options: StandInOptions): Promise<StandIns> {
  const { settings, storeUrl, lastPorts, cleanup } = options;
  const standIns: StandIns = { env: {}, ports: { ...lastPorts } };

  async function start<Service extends { port: number; stop(): Promise<void> }>(
    name: string,
    listen: (place: { dataDir: string; port?: number }) => Promise<Service>,
  ): Promise<Service> {
    const { dataDir } = settings;
    const service = await listen({ dataDir, port: lastPorts[name] }).catch((error: unknown) => {
      if (hasErrorCode(error, 'EADDRINUSE')) return listen({ dataDir });
      throw error;
    });
    cleanup.defer(() => service.stop());
    standIns.ports[name] = service.port;
    return service;
  }

  if (!settings.real.supabase) {
    const { databaseUrl } = settings;
    standIns.supabase = await start('supabase', (place) => {
      const dataDir = join(place.dataDir, 'supabase');
      const starting = startLocalSupabase({ ...place, dataDir, databaseUrl });
      return databaseUrl ? starting.catch(explainDatabaseFailure) : starting;
    });
    standIns.env.SUPABASE_URL = standIns.supabase.url;
    standIns.env.SUPABASE_SECRET_KEY = standIns.supabase.secretKey;
  }
  if (!settings.real.stripe || !settings.real.paypal) {
    standIns.sandbox = await start('sandbox', (place) => startSandbox({ ...place, storeUrl }));
    Object.assign(standIns.env, simulatedPayments(standIns.sandbox.env, settings.real));
  }
  if (!settings.real.smtp) {
    standIns.inbox = await start('mail', startInbox);
    Object.assign(standIns.env, standIns.inbox.env);
  }
  if (!settings.real.discord) {
    standIns.discord = await start('discord', (place) => startDiscord({ ...place, storeUrl }));
    Object.assign(standIns.env, standIns.discord.env);
  }
  return standIns;
}
