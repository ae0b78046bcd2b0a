import type { StripeConfig } from '../../platform/config.ts';
import { connectToStripe } from './provider.ts';
import { StripeSdk } from './sdk.ts';

function explain(cause: unknown): Error {
  if (cause instanceof StripeSdk.errors.StripeAuthenticationError) {
    return new Error('Stripe does not know this secret key. It may have been rolled or mistyped.');
  }
  if (cause instanceof StripeSdk.errors.StripePermissionError) {
    return new Error(
      'This Stripe key is not permitted to use Checkout Sessions, Refunds and Disputes.',
    );
  }
  return new Error('Stripe did not answer properly', { cause });
}

/** Reads what settlement reads, and says what that showed. */
export async function checkStripeKeys(config: StripeConfig): Promise<string> {
  const { checkout, refunds, disputes } = connectToStripe(config);
  const reads = [checkout.sessions, refunds, disputes].map((resource) =>
    resource.list({ limit: 1 }, { maxNetworkRetries: 0 }),
  );
  await Promise.all(reads).catch((error: unknown) => {
    throw explain(error);
  });
  const mode = /^[sr]k_live_/.test(config.secretKey) ? 'live' : 'test';
  if (config.publishableKey && !config.publishableKey.startsWith(`pk_${mode}_`)) {
    throw new Error(`The secret key is for ${mode} mode, but the public key is not.`);
  }
  return `Stripe accepted the secret key, in ${mode} mode.`;
}
