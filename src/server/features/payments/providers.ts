import type { PaymentProvider } from '../../adapters/payment-provider.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { offeredProviders, payPalConnection, stripeConnection } from '../store/connections.ts';
import { readSettings, type Settings } from '../store/settings.ts';
import type { ProviderName } from './payment.ts';

function notAvailable(): ApiError {
  return new ApiError('not_configured', 'This way to pay is not available in this store.');
}

/** For new checkouts. A provider that is switched off still settles and refunds what it began. */
export function requireOffered(services: Services, settings: Settings, name: ProviderName): void {
  if (!offeredProviders(services, settings)[name]) throw notAvailable();
}

/**
 * Reads the settings only if it needs them and is not given them. The SDKs load on first use, so
 * that browsing does not pay for them in start-up time.
 */
export async function provider(
  services: Services,
  name: ProviderName,
  settings?: Settings,
): Promise<PaymentProvider> {
  const stored = async () => settings ?? readSettings(services);
  if (name === 'stripe') {
    const stripe = services.config.stripe ?? stripeConnection(services, await stored());
    if (!stripe) throw notAvailable();
    const { createStripeProvider } = await import('../../adapters/stripe/provider.ts');
    return createStripeProvider(stripe);
  }
  const paypal = services.config.paypal ?? payPalConnection(services, await stored());
  if (!paypal) throw notAvailable();
  const { createPayPalProvider } = await import('../../adapters/paypal/provider.ts');
  return createPayPalProvider(paypal);
}
