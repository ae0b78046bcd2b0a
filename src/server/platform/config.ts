import * as z from 'zod/mini';
import { STRIPE_JS_URL } from '#domain/checkout/stripe-js.ts';
import { CREDENTIAL, SNOWFLAKE } from '#domain/discord/settings.ts';
import { MEGABYTE } from '#domain/uploads/upload-kinds.ts';
import type { PrivateAddresses } from './address-guard.ts';
import { type LogLevel, logLevels } from './log.ts';

export type Environment = Record<string, string | undefined>;

/** Its message is one sentence that names the setting and what to do. */
export class ConfigError extends Error {}

export interface StripeConfig {
  secretKey: string;
  publishableKey: string | null;
  webhookSecret: string;
  apiUrl: string;
  scriptUrl: string;
  timeoutMs: number;
}

export const PAYPAL_LIVE_URL = 'https://api-m.paypal.com';

export interface PayPalConfig {
  clientId: string;
  clientSecret: string;
  webhookId: string;
  apiUrl: string;
  timeoutMs: number;
}

export interface SmtpConfig {
  host: string;
  port: number;
  user: string | null;
  password: string | null;
  from: string;
}

export interface DiscordConfig {
  clientId: string;
  clientSecret: string;
  botToken: string;
  serverId: string;
}

/** Where the providers are, whether their keys come from the environment or from the settings. */
interface Gateways {
  stripeApiUrl: string;
  stripeScriptUrl: string;
  /** Null leaves the choice of live or sandbox to the settings. */
  payPalApiUrl: string | null;
  timeoutMs: number;
}

export interface Config {
  /** An origin, without a trailing slash. */
  siteUrl: string;
  storeKey: Buffer;
  supabase: { url: string; secretKey: string };
  gateways: Gateways;
  /** This, `paypal`, `smtp` and `discord` are null when the environment leaves them to the settings. */
  stripe: StripeConfig | null;
  paypal: PayPalConfig | null;
  viesUrl: string;
  smtp: SmtpConfig | null;
  discord: DiscordConfig | null;
  discordUrl: string;
  privateAddresses: PrivateAddresses;
  /** A null cap leaves it to the settings. */
  rebuilds: { hookUrl: string | null; quietSeconds: number; monthlyCap: number | null };
  maxScriptBytes: number;
  logLevel: LogLevel;
}

const address = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const payPalAddress = z
  .string()
  .check(
    z.regex(
      /^(https:\/\/api-m(\.sandbox)?\.paypal\.com|http:\/\/127\.0\.0\.1:\d+)\/?$/,
      `must be ${PAYPAL_LIVE_URL} or https://api-m.sandbox.paypal.com`,
    ),
  );
const hexKey = z
  .string()
  .check(z.regex(/^[0-9a-f]{64}$/i, 'must be 64 hex digits, as from `openssl rand -hex 32`'));

function wholeNumber(min: number, max: number): z.ZodMiniType<number> {
  const expected = `must be a whole number from ${min} to ${max}`;
  return z.pipe(
    z.pipe(z.string().check(z.regex(/^\d+$/, expected)), z.transform(Number)),
    z.number().check(z.gte(min, expected), z.lte(max, expected)),
  );
}

class Variables {
  readonly #env: Environment;

  constructor(env: Environment) {
    this.#env = env;
  }

  optional<Value>(name: string, schema: z.ZodMiniType<Value>): Value | null {
    const given = this.#env[name]?.trim();
    if (!given) return null;
    const result = schema.safeParse(given);
    if (result.success) return result.data;
    throw new ConfigError(`${name} ${result.error.issues[0]?.message ?? 'is not valid'}.`);
  }

  required<Value>(name: string, schema: z.ZodMiniType<Value>, because = ''): Value {
    const value = this.optional(name, schema);
    if (value === null) throw new ConfigError(`Set ${name}${because && `, since ${because}`}.`);
    return value;
  }
}

function readGateways(variables: Variables): Gateways {
  return {
    stripeApiUrl: variables.optional('STRIPE_API_URL', address) ?? 'https://api.stripe.com',
    stripeScriptUrl: variables.optional('STRIPE_JS_URL', address) ?? STRIPE_JS_URL,
    payPalApiUrl: variables.optional('PAYPAL_API_URL', payPalAddress),
    timeoutMs: variables.optional('PROVIDER_TIMEOUT_MS', wholeNumber(100, 12_000)) ?? 8000,
  };
}

function readStripe(variables: Variables, gateways: Gateways): StripeConfig | null {
  const secretKey = variables.optional('STRIPE_SECRET_KEY', z.string());
  if (secretKey === null) return null;
  return {
    secretKey,
    publishableKey: variables.optional('STRIPE_PUBLISHABLE_KEY', z.string()),
    webhookSecret: variables.required(
      'STRIPE_WEBHOOK_SECRET',
      z.string(),
      'STRIPE_SECRET_KEY is set and payments are confirmed by webhook',
    ),
    apiUrl: gateways.stripeApiUrl,
    scriptUrl: gateways.stripeScriptUrl,
    timeoutMs: gateways.timeoutMs,
  };
}

function readPayPal(variables: Variables, gateways: Gateways): PayPalConfig | null {
  const clientId = variables.optional('PAYPAL_CLIENT_ID', z.string());
  if (clientId === null) return null;
  const because = 'PAYPAL_CLIENT_ID is set';
  return {
    clientId,
    clientSecret: variables.required('PAYPAL_CLIENT_SECRET', z.string(), because),
    webhookId: variables.required('PAYPAL_WEBHOOK_ID', z.string(), because),
    apiUrl: gateways.payPalApiUrl ?? PAYPAL_LIVE_URL,
    timeoutMs: gateways.timeoutMs,
  };
}

function readSmtp(variables: Variables): SmtpConfig | null {
  const host = variables.optional('SMTP_HOST', z.string());
  if (host === null) return null;
  return {
    host,
    port: variables.optional('SMTP_PORT', wholeNumber(1, 65_535)) ?? 587,
    user: variables.optional('SMTP_USER', z.string()),
    password: variables.optional('SMTP_PASSWORD', z.string()),
    from: variables.required(
      'MAIL_FROM',
      z.string().check(z.includes('@', { error: 'must be an e-mail address' })),
      'SMTP_HOST is set',
    ),
  };
}

function readDiscord(variables: Variables): DiscordConfig | null {
  const id = z.string().check(z.regex(SNOWFLAKE, 'must be a number of 17 to 20 digits'));
  const credential = z.string().check(z.regex(CREDENTIAL, 'must be given alone, without spaces'));
  const clientId = variables.optional('DISCORD_CLIENT_ID', id);
  if (clientId === null) return null;
  const because = 'DISCORD_CLIENT_ID is set';
  return {
    clientId,
    clientSecret: variables.required('DISCORD_CLIENT_SECRET', credential, because),
    botToken: variables.required('DISCORD_BOT_TOKEN', credential, because),
    serverId: variables.required('DISCORD_SERVER_ID', id, because),
  };
}

/** Reads and checks every setting at once, so that a mistake shows at start and not mid-sale. */
export function readConfig(env: Environment): Config {
  const variables = new Variables(env);
  const siteUrl = variables.optional('SITE_URL', address) ?? variables.optional('URL', address);
  if (siteUrl === null) throw new ConfigError("Set SITE_URL to the store's public address.");
  const logLevel = z.enum(logLevels, `must be one of ${logLevels.join(', ')}`);
  const privateAddresses = z.enum(['off', 'loopback', 'on'], 'must be off, loopback or on');
  const gateways = readGateways(variables);

  return {
    siteUrl: new URL(siteUrl).origin,
    storeKey: Buffer.from(variables.required('STORE_KEY', hexKey), 'hex'),
    supabase: {
      url: variables.required('SUPABASE_URL', address).replace(/\/+$/, ''),
      secretKey: variables.required('SUPABASE_SECRET_KEY', z.string()),
    },
    gateways,
    stripe: readStripe(variables, gateways),
    paypal: readPayPal(variables, gateways),
    viesUrl:
      variables.optional('VIES_API_URL', address) ??
      'https://ec.europa.eu/taxation_customs/vies/rest-api',
    smtp: readSmtp(variables),
    discord: readDiscord(variables),
    discordUrl: new URL(variables.optional('DISCORD_URL', address) ?? 'https://discord.com').origin,
    privateAddresses: variables.optional('ALLOW_PRIVATE_ADDRESSES', privateAddresses) ?? 'off',
    rebuilds: {
      hookUrl: variables.optional('BUILD_HOOK_URL', address),
      quietSeconds: variables.optional('REBUILD_QUIET_SECONDS', wholeNumber(0, 86_400)) ?? 300,
      monthlyCap: variables.optional('REBUILD_MONTHLY_CAP', wholeNumber(0, 1_000_000_000)),
    },
    maxScriptBytes:
      (variables.optional('MAX_SCRIPT_FILE_MB', wholeNumber(1, 2000)) ?? 100) * MEGABYTE,
    logLevel: variables.optional('LOG_LEVEL', logLevel) ?? 'info',
  };
}
