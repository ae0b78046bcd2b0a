import { resolve } from 'node:path';
import { StartError } from './start-error.ts';

export type Env = Record<string, string>;

export interface LocalSettings {
  port: number;
  dataDir: string;
  databaseUrl: string | undefined;
  demoPassword: string | undefined;
  /** Which services were configured, and so need no stand-in. */
  real: Record<keyof typeof REAL_SERVICES, boolean>;
  /** The settings that production code reads. */
  env: Env;
}

/** Giving any one setting of a service selects the real service, and requires the others. */
const REAL_SERVICES = {
  supabase: ['SUPABASE_URL', 'SUPABASE_SECRET_KEY'],
  stripe: ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'],
  paypal: ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID'],
  smtp: ['SMTP_HOST', 'MAIL_FROM'],
  discord: ['DISCORD_CLIENT_ID', 'DISCORD_CLIENT_SECRET', 'DISCORD_BOT_TOKEN', 'DISCORD_SERVER_ID'],
};

const STORE_SETTING =
  /^(STORE_(KEY|NOTICE)$|LOG_LEVEL$|MAIL_FROM$|(SUPABASE|STRIPE|PAYPAL|SMTP|DISCORD|REBUILD|MAX_SCRIPT|ALLOW_PRIVATE|PROVIDER|VIES)_)/;

function isConfigured(env: Env, names: string[]): boolean {
  const given = names.find((name) => name in env);
  const missing = names.find((name) => !(name in env));
  if (given && missing) {
    throw new StartError(
      `${given} is set but ${missing} is not; add it to .env, or remove ${given} to use the local stand-in.`,
    );
  }
  return given !== undefined;
}

function readPort(text = '4321'): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new StartError(`PORT is "${text}"; set it to a whole number up to 65535.`);
}

function readDatabaseUrl(url: string | undefined): string | undefined {
  if (url === undefined || /^postgres(ql)?:$/.test(URL.parse(url)?.protocol ?? '')) return url;
  throw new StartError(
    'DATABASE_URL is not a PostgreSQL address; write it as postgres://user:password@host:5432/database.',
  );
}

function readDemoPassword(password: string | undefined): string | undefined {
  if (password === undefined) return undefined;
  if (password.length >= 8 && Buffer.byteLength(password) <= 72) return password;
  throw new StartError('DEMO_PASSWORD must be 8 to 72 characters long; change it or remove it.');
}

/** An empty value counts as unset. */
export function readLocalSettings(source: NodeJS.Dict<string>): LocalSettings {
  const given: Env = {};
  for (const [name, value] of Object.entries(source)) if (value) given[name] = value;
  return {
    port: readPort(given.PORT),
    dataDir: resolve(given.STORE_DATA ?? '.data'),
    databaseUrl: readDatabaseUrl(given.DATABASE_URL),
    demoPassword: readDemoPassword(given.DEMO_PASSWORD),
    real: {
      supabase: isConfigured(given, REAL_SERVICES.supabase),
      stripe: isConfigured(given, REAL_SERVICES.stripe),
      paypal: isConfigured(given, REAL_SERVICES.paypal),
      smtp: isConfigured(given, REAL_SERVICES.smtp),
      discord: isConfigured(given, REAL_SERVICES.discord),
    },
    env: Object.fromEntries(Object.entries(given).filter(([name]) => STORE_SETTING.test(name))),
  };
}
