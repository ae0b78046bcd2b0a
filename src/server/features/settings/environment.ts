import type { SettingName, SettingValues } from '#domain/settings/values.ts';
import { type Config, PAYPAL_LIVE_URL } from '../../platform/config.ts';

/** For each setting that the environment decides, the variable that does. */
export function fixedSettings(config: Config): Partial<Record<SettingName, string>> {
  const { stripe, paypal, smtp, gateways, rebuilds } = config;
  return {
    ...(rebuilds.monthlyCap !== null && { rebuild_cap: 'REBUILD_MONTHLY_CAP' }),
    ...(stripe && {
      stripe_publishable_key: 'STRIPE_PUBLISHABLE_KEY',
      stripe_secret_key: 'STRIPE_SECRET_KEY',
      stripe_webhook_secret: 'STRIPE_WEBHOOK_SECRET',
    }),
    ...((paypal ?? gateways.payPalApiUrl) !== null && { paypal_mode: 'PAYPAL_API_URL' }),
    ...(paypal && {
      paypal_client_id: 'PAYPAL_CLIENT_ID',
      paypal_client_secret: 'PAYPAL_CLIENT_SECRET',
      paypal_webhook_id: 'PAYPAL_WEBHOOK_ID',
    }),
    ...(smtp && {
      smtp_host: 'SMTP_HOST',
      smtp_port: 'SMTP_PORT',
      smtp_user: 'SMTP_USER',
      smtp_password: 'SMTP_PASSWORD',
      mail_from: 'MAIL_FROM',
    }),
    ...(smtp?.from.includes('<') && { mail_from_name: 'MAIL_FROM' }),
  };
}

/** What the environment makes of those settings, the secrets aside. */
export function fixedValues(config: Config): Partial<SettingValues> {
  const { stripe, paypal, smtp, gateways, rebuilds } = config;
  const payPalUrl = paypal?.apiUrl ?? gateways.payPalApiUrl;
  return {
    ...(rebuilds.monthlyCap !== null && { rebuild_cap: rebuilds.monthlyCap }),
    ...(stripe && { stripe_publishable_key: stripe.publishableKey ?? '' }),
    ...(payPalUrl !== null && {
      paypal_mode: new URL(payPalUrl).origin === PAYPAL_LIVE_URL ? 'live' : 'sandbox',
    }),
    ...(paypal && { paypal_client_id: paypal.clientId, paypal_webhook_id: paypal.webhookId }),
    ...(smtp && {
      smtp_host: smtp.host,
      smtp_port: smtp.port,
      smtp_user: smtp.user ?? '',
      mail_from: smtp.from,
    }),
  };
}

/** What the content security policy allows pictures from. */
export function pictureOrigins({ siteUrl, supabase }: Config): string[] {
  return [siteUrl, new URL(supabase.url).origin];
}
