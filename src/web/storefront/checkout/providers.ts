import { cardProvider } from './card-provider.ts';
import type { HostedProvider } from './hosted-provider.ts';
import { payPalProvider } from './paypal-provider.ts';
import type { PayMethod } from './ways-to-pay.ts';

export const PROVIDERS: Record<PayMethod, HostedProvider> = {
  card: cardProvider,
  paypal: payPalProvider,
};
