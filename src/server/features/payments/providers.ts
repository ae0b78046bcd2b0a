import type { PaymentProvider } from '../../adapters/payment-provider.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import type { ProviderName } from './payment.ts';

/** The SDKs load on first use, so that browsing does not pay for them in start-up time. */
export async function provider({ config }: Services, name: ProviderName): Promise<PaymentProvider> {
  if (name === 'stripe' && config.stripe) {
    const { createStripeProvider } = await import('../../adapters/stripe/provider.ts');
    return createStripeProvider(config.stripe);
  }
  if (name === 'paypal' && config.paypal) {
    const { createPayPalProvider } = await import('../../adapters/paypal/provider.ts');
    return createPayPalProvider(config.paypal);
  }
  throw new ApiError('not_configured', 'This way to pay is not available in this store.');
}
