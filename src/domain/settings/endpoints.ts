import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { secretName, settingsChange, type SettingValues, settingValues } from './values.ts';

const integrationNames = ['stripe', 'paypal', 'mail', 'licensing', 'chat', 'release_chat'] as const;
export type IntegrationName = (typeof integrationNames)[number];

/** `unreadable` was saved under another STORE_KEY, and must be typed again. */
const secretState = z.enum(['set', 'unset', 'unreadable']);
export type SecretState = z.output<typeof secretState>;

// A value from the environment need not pass the rules for one that is typed.
const valuesInEffect = z.extend(settingValues, {
  stripe_publishable_key: z.string(),
  smtp_host: z.string(),
  smtp_user: z.string(),
  mail_from: z.string(),
}) satisfies z.ZodMiniType<SettingValues>;

const settingsView = z.object({
  values: valuesInEffect,
  secrets: z.record(secretName, secretState),
  /** For each setting that the environment decides, the variable that does. */
  fixedBy: z.record(z.string(), z.string()),
  /** Where a logo or favicon may come from. The first is the store's own address. */
  pictureOrigins: z.array(z.string()),
  /** What to give each provider as the address for its webhooks. */
  webhookUrls: z.object({ stripe: z.string(), paypal: z.string() }),
});

export type SettingsView = z.output<typeof settingsView>;

const testResult = z.object({ ok: z.boolean(), detail: z.string() });
export type TestResult = z.output<typeof testResult>;

export const settingsEndpoints = {
  'GET /admin/settings': {
    summary: 'Read the settings in effect. Of a secret, only whether it is set',
    access: 'admin',
    reply: settingsView,
  },
  'PUT /admin/settings': {
    summary: 'Change the settings that are named, and leave the rest',
    access: 'admin',
    body: settingsChange,
    reply: settingsView,
  },
  'POST /admin/settings/test': {
    summary: 'Make one real call to a service with the saved settings, and say how it went',
    access: 'admin',
    body: z.object({
      service: z.enum(integrationNames, `service must be one of ${integrationNames.join(', ')}`),
    }),
    reply: testResult,
  },
} as const satisfies EndpointTable;
