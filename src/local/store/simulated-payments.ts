import type { Env, LocalSettings } from './settings.ts';

type RealProviders = Pick<LocalSettings['real'], 'stripe' | 'paypal'>;

function noticeFor({ stripe, paypal }: RealProviders): string {
  if (stripe) return 'PayPal payments are simulated here. Card payments go to Stripe.';
  if (paypal) return 'Card payments are simulated here. PayPal payments go to PayPal.';
  return 'This is a demo store: payments are simulated and no card is charged.';
}

/** The sandbox's settings for the providers that have no real ones, and a notice that says which. */
export function simulatedPayments(sandboxEnv: Env, real: RealProviders): Env {
  const simulated = Object.entries(sandboxEnv).filter(
    ([name]) => !(name.startsWith('PAYPAL_') ? real.paypal : real.stripe),
  );
  return { ...Object.fromEntries(simulated), STORE_NOTICE: noticeFor(real) };
}
