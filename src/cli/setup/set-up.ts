import { isDeepStrictEqual } from 'node:util';
import { connect } from '#server/adapters/supabase/client.ts';
import type { Config, Environment } from '#server/platform/config.ts';
import { configOf } from './ask-services.ts';
import { explain } from './explain.ts';
import { createFirstAdmin } from './first-admin.ts';
import { gatherAnswers } from './gather-answers.ts';
import type { Terminal } from './interview.ts';
import { migrate } from './migrate.ts';
import { registerPayPalWebhook } from './paypal-webhook.ts';
import { awaitMigrations, CLOSE_SIGN_UP, isSignUpOpen } from './project.ts';
import { registerStripeWebhook } from './stripe-webhook.ts';
import {
  readVariables,
  requireSafePlace,
  type Variables,
  withoutBlanks,
  writeVariables,
} from './variables-file.ts';

export interface SetupOptions {
  file: string;
  /** Answers by their variables' names. */
  given: Environment;
  /** Null asks nothing. */
  terminal: Terminal | null;
  report: (line: string) => void;
}

type WebhookOutcome = 'created' | 'kept' | 'replaced' | 'skipped';

/** Holds no secret. */
export interface SetupResult {
  file: string;
  variablesChanged: boolean;
  migrationsApplied: string[];
  webhooks: { stripe: WebhookOutcome; paypal: WebhookOutcome };
  admin: 'created' | 'kept';
  nextSteps: string[];
}

function failing(step: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`${step} failed: ${explain(error)} Mend that, and run setup again.`);
  };
}

async function nextSteps(config: Config, file: string, changed: boolean): Promise<string[]> {
  return [
    (await isSignUpOpen(config.supabase).catch(() => true)) && CLOSE_SIGN_UP,
    changed
      ? `In Netlify, under Project configuration, Environment variables, import the contents of ${file}, then trigger a deploy.`
      : `${file} is unchanged. If Netlify does not have it yet, import it and deploy.`,
    !config.smtp &&
      "Give a mail service under the admin's Settings, Email, unless you have. Buyers need mail to register.",
    `Check the store: npm run -s cli -- doctor ${config.siteUrl}`,
    `Keep a copy of ${file} somewhere safe. A backup cannot be restored without its STORE_KEY.`,
  ].filter((step) => step !== false);
}

/** Every step can be repeated, so a run that stopped halfway is finished by the next. */
export async function setUp(options: SetupOptions): Promise<SetupResult> {
  const { file, terminal, report } = options;
  requireSafePlace(file);
  const given = withoutBlanks(options.given);
  const saved = readVariables(file);
  const { variables, databaseUrl, admin } = await gatherAnswers(given, saved, terminal);
  const config = configOf(variables);
  const save = (changes: Variables) => writeVariables(file, Object.assign(variables, changes));
  // The key is on disk before anything can depend on it.
  save({});

  const migrationsApplied = databaseUrl ? await migrate(databaseUrl, report) : [];
  if (databaseUrl) await awaitMigrations(connect(config.supabase));

  const webhooks: SetupResult['webhooks'] = { stripe: 'skipped', paypal: 'skipped' };
  if (config.stripe) {
    report("Registering Stripe's webhook");
    webhooks.stripe = await registerStripeWebhook(config.stripe, {
      url: `${config.siteUrl}/api/webhooks/stripe`,
      isSecretGiven: 'STRIPE_WEBHOOK_SECRET' in given,
      keepSecret: (secret) => save({ STRIPE_WEBHOOK_SECRET: secret }),
    }).catch(failing("Registering Stripe's webhook"));
  }
  if (config.paypal) {
    report("Registering PayPal's webhook");
    const url = `${config.siteUrl}/api/webhooks/paypal`;
    const { id, outcome } = await registerPayPalWebhook(config.paypal, url).catch(
      failing("Registering PayPal's webhook"),
    );
    save({ PAYPAL_WEBHOOK_ID: id });
    webhooks.paypal = outcome;
  }
  if (admin) {
    report('Creating the first admin');
    await createFirstAdmin(config.supabase, admin);
  }

  const variablesChanged = !isDeepStrictEqual(saved, withoutBlanks(variables));
  return {
    file,
    variablesChanged,
    migrationsApplied,
    webhooks,
    admin: admin ? 'created' : 'kept',
    nextSteps: await nextSteps(config, file, variablesChanged),
  };
}
