import * as z from 'zod/mini';
import { emailAddress, requiredText, text } from '../api/fields.ts';
import { socialNetworks } from '../store/store-profile.ts';

type TextSchema = z.ZodMiniString<string>;

/** Text that is either empty, which means unset, or passes the test. */
function emptyOr(label: string, fits: (value: string) => boolean, problem: string): TextSchema {
  return text(label, 500).check(z.refine((value) => value === '' || fits(value), problem));
}

function isWebAddress(value: string): boolean {
  const url = /^https?:\/\/\S+$/i.test(value) ? URL.parse(value) : null;
  return url !== null && url.username === '' && url.password === '';
}

const webAddress = (label: string) =>
  emptyOr(label, isWebAddress, `${label} must be a full address, starting with https://`);

const email = (label: string) =>
  emptyOr(label, (value) => emailAddress().safeParse(value).success, 'Email address is invalid');

function wholeNumber(label: string, min: number, max: number): z.ZodMiniNumberFormat {
  const expected = `${label} must be a whole number from ${min} to ${max}`;
  return z.int(expected).check(z.gte(min, expected), z.lte(max, expected));
}

const isHost = (value: string) =>
  z.hostname().safeParse(value).success || z.ipv6().safeParse(value).success;

export const payPalModes = ['live', 'sandbox'] as const;

/** The settings that can be read back. Empty text means unset. */
export const settingValues = z.object({
  store_name: requiredText('Store name', 80),
  description: text('Description', 300),
  contact_email: email('Contact email'),
  logo_url: text('Logo URL', 500),
  favicon_url: text('Favicon URL', 500),
  social_links: z.partialRecord(z.enum(socialNetworks), webAddress('The link')),
  require_verification: z.boolean(),
  rebuild_cap: wholeNumber('The monthly cap', 0, 1_000_000_000),

  stripe_enabled: z.boolean(),
  // Every shopper is sent this key, so a secret one pasted here must never be accepted.
  stripe_publishable_key: emptyOr(
    'Public key',
    (value) => /^pk_\S+$/.test(value),
    'A public key starts with pk_',
  ),
  paypal_enabled: z.boolean(),
  paypal_mode: z.enum(payPalModes),
  paypal_client_id: text('Client ID', 200),
  paypal_webhook_id: text('Webhook ID', 200),

  smtp_host: emptyOr('SMTP host', isHost, 'Give the host alone, such as smtp.example.com'),
  smtp_port: wholeNumber('The port', 1, 65_535),
  smtp_user: text('Username', 254),
  mail_from: email('From email'),
  mail_from_name: text('From name', 80),

  licensing_enabled: z.boolean(),
  licensing_url: webAddress('API URL'),
});

export type SettingValues = z.output<typeof settingValues>;

/** The settings that can only be written. Empty text removes one. */
const secretValues = z.object({
  stripe_secret_key: emptyOr(
    'Secret key',
    (value) => /^[sr]k_[\w-]+$/.test(value),
    'A secret key starts with sk_ or rk_',
  ),
  stripe_webhook_secret: emptyOr(
    'Webhook signing secret',
    (value) => /^whsec_\S+$/.test(value),
    'A webhook signing secret starts with whsec_',
  ),
  paypal_client_secret: text('Client secret', 500),
  smtp_password: z.string().check(z.maxLength(500, 'Password must be at most 500 characters')),
  licensing_key: text('API key', 500),
  chat_webhook_url: webAddress('Webhook URL'),
  release_webhook_url: webAddress('Webhook URL'),
});

export const secretName = z.keyof(secretValues);
export type SecretName = z.output<typeof secretName>;
export type SettingName = keyof SettingValues | SecretName;

/** Whatever is left out stays as it is. */
export const settingsChange = z.partial(
  z.extend(settingValues, {
    logo_upload: z.uuid(),
    favicon_upload: z.uuid(),
    secrets: z.partial(secretValues),
  }),
);

export type SettingsChange = z.output<typeof settingsChange>;
