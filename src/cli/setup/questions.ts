export interface Question {
  label: string;
  /** Where the seller finds the answer. */
  hint?: string;
  /** Hidden while it is typed. */
  secret?: true;
  /** Offered in a terminal, and taken without one. */
  usual?: string;
}

const table = {
  SITE_URL: {
    label: "The store's address",
    hint: 'Netlify shows it on the project overview, as https://NAME.netlify.app',
  },
  SUPABASE_URL: {
    label: "The Supabase project's URL",
    hint: 'Supabase, Project Settings, Data API',
  },
  SUPABASE_SECRET_KEY: {
    label: "Supabase's secret key",
    hint: 'Supabase, Project Settings, API Keys. It starts with sb_secret_',
    secret: true,
  },
  SUPABASE_DB_URL: {
    label: "The database's connection string",
    hint: 'Supabase, Connect, Session pooler. Leave [YOUR-PASSWORD] as it is',
    secret: true,
  },
  SUPABASE_DB_PASSWORD: {
    label: 'The database password',
    hint: 'You chose it when you made the Supabase project',
    secret: true,
  },
  STORE_KEY: {
    label: 'The STORE_KEY that this store already has',
    hint: 'Netlify, Project configuration, Environment variables',
    secret: true,
  },
  MAX_SCRIPT_FILE_MB: {
    label: 'The largest script file, in MB',
    hint: "Supabase's Free plan allows 50",
    usual: '50',
  },
  STRIPE_SECRET_KEY: {
    label: "Stripe's secret key",
    hint: 'Stripe, Developers, API keys. Begin with the test key, sk_test_',
    secret: true,
  },
  STRIPE_PUBLISHABLE_KEY: {
    label: "Stripe's publishable key",
    hint: 'On the same page. It starts with pk_',
  },
  STRIPE_WEBHOOK_SECRET: {
    label: 'The signing secret of a Stripe webhook that exists already (never asked for)',
  },
  PAYPAL_CLIENT_ID: {
    label: "PayPal's client ID",
    hint: 'developer.paypal.com, Apps & Credentials. Begin with a Sandbox app',
  },
  PAYPAL_CLIENT_SECRET: { label: "PayPal's secret", hint: 'On the same page', secret: true },
  PAYPAL_MODE: { label: 'The kind of PayPal app: sandbox or live', usual: 'sandbox' },
  SMTP_HOST: { label: "The mail service's SMTP host", hint: 'Such as smtp.example.com' },
  SMTP_PORT: { label: 'The SMTP port', usual: '587' },
  SMTP_USER: { label: 'The SMTP username' },
  SMTP_PASSWORD: { label: 'The SMTP password', secret: true },
  MAIL_FROM: {
    label: 'The address that mail comes from',
    hint: 'One that your mail service has verified',
  },
  BUILD_HOOK_URL: {
    label: "Netlify's build hook",
    hint: 'Netlify, Project configuration, Build & deploy, Build hooks',
    secret: true,
  },
  ADMIN_EMAIL: { label: "The first admin's email address" },
  ADMIN_USERNAME: { label: "The first admin's username", usual: 'admin' },
  ADMIN_PASSWORD: {
    label: "The first admin's password",
    hint: 'At least 8 characters, and used nowhere else',
    secret: true,
  },
} satisfies Record<string, Question>;

export type QuestionName = keyof typeof table;

/** By the environment variable that can answer each. */
export const questions: Record<QuestionName, Question> = table;

export function flagOf(name: string): string {
  return `--${name.toLowerCase().replaceAll('_', '-')}`;
}
