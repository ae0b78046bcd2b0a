import { checkMailServer } from '#server/adapters/mail/smtp.ts';
import { checkPayPalKeys } from '#server/adapters/paypal/check-keys.ts';
import { checkStripeKeys } from '#server/adapters/stripe/check-keys.ts';
import { type Config, PAYPAL_LIVE_URL, readConfig } from '#server/platform/config.ts';
import { matching } from './answer-checks.ts';
import type { Interview } from './interview.ts';
import { quote, type Variables } from './variables-file.ts';

const PAYPAL_SANDBOX_URL = 'https://api-m.sandbox.paypal.com';

/** The store's own reading of the answers so far. Keys are checked before their webhooks exist. */
export function configOf(variables: Variables): Config {
  return readConfig({
    ...variables,
    STRIPE_WEBHOOK_SECRET: variables.STRIPE_WEBHOOK_SECRET || 'unregistered',
    PAYPAL_WEBHOOK_ID: variables.PAYPAL_WEBHOOK_ID || 'unregistered',
  });
}

/** Gives the variables of one service, blank if it is skipped, once the service has taken them. */
type AskService = (interview: Interview, base: Variables) => Promise<Variables>;

const blank = (...names: string[]): Variables =>
  Object.fromEntries(names.map((name) => [name, '']));

export const askStripe: AskService = async (interview, base) => {
  const STRIPE_SECRET_KEY = await interview.askOptional(
    'STRIPE_SECRET_KEY',
    matching(/^[sr]k_(test|live)_\w+$/, 'A secret key starts with "sk_".'),
  );
  if (!STRIPE_SECRET_KEY) {
    return blank('STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET');
  }
  const STRIPE_PUBLISHABLE_KEY = await interview.ask(
    'STRIPE_PUBLISHABLE_KEY',
    matching(/^pk_(test|live)_\w+$/, 'A publishable key starts with "pk_".'),
  );
  const answers = { STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY };
  const { stripe } = configOf({ ...base, ...answers });
  if (stripe) await checkStripeKeys(stripe);
  return answers;
};

/** Null for an address that is neither of PayPal's, which leaves no mode to choose. */
export function payPalModeOf(apiUrl: string): 'live' | 'sandbox' | null {
  const origin = URL.parse(apiUrl)?.origin;
  if (origin === PAYPAL_LIVE_URL) return 'live';
  return origin === PAYPAL_SANDBOX_URL ? 'sandbox' : null;
}

export const askPayPal: AskService = async (interview, base) => {
  const word = matching(/^[\w-]+$/, 'Paste it alone, with nothing around it.');
  const PAYPAL_CLIENT_ID = await interview.askOptional('PAYPAL_CLIENT_ID', word);
  if (!PAYPAL_CLIENT_ID) {
    return blank('PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID', 'PAYPAL_API_URL');
  }
  const answers: Variables = {
    PAYPAL_CLIENT_ID,
    PAYPAL_CLIENT_SECRET: await interview.ask('PAYPAL_CLIENT_SECRET', word),
  };
  if (!base.PAYPAL_API_URL || payPalModeOf(base.PAYPAL_API_URL)) {
    const mode = await interview.ask(
      'PAYPAL_MODE',
      matching(/^(live|sandbox)$/, 'Answer sandbox or live.'),
    );
    answers.PAYPAL_API_URL = mode === 'live' ? PAYPAL_LIVE_URL : PAYPAL_SANDBOX_URL;
  }
  const { paypal } = configOf({ ...base, ...answers });
  if (paypal) await checkPayPalKeys(paypal);
  return answers;
};

export const askMail: AskService = async (interview, base) => {
  const SMTP_HOST = await interview.askOptional(
    'SMTP_HOST',
    matching(/^[\w.-]+$/, 'Give the name alone, with no port and no slashes.'),
  );
  if (!SMTP_HOST) return blank('SMTP_HOST', 'SMTP_PORT', 'SMTP_USER', 'SMTP_PASSWORD', 'MAIL_FROM');
  const SMTP_PORT = await interview.ask('SMTP_PORT', matching(/^\d+$/, 'A port is a number.'));
  const SMTP_USER = await interview.askOptional('SMTP_USER');
  const answers = {
    SMTP_HOST,
    SMTP_PORT,
    SMTP_USER,
    SMTP_PASSWORD: SMTP_USER && (await interview.ask('SMTP_PASSWORD')),
    MAIL_FROM: await interview.ask('MAIL_FROM', matching(/\S@\S/, 'Give an email address.')),
  };
  // Refused now, rather than when the file is written.
  Object.values(answers).forEach(quote);
  const { smtp } = configOf({ ...base, ...answers });
  if (smtp) await checkMailServer({ ...smtp, privateAddresses: null });
  return answers;
};
