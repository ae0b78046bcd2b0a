import type { ReactElement } from 'react';
import { HandOffPage } from './hand-off-page.tsx';
import type { HandOffWording } from './hand-off.tsx';
import { payPalProvider } from './paypal-provider.ts';

const WORDING: HandOffWording = {
  message: "You're being redirected to PayPal to complete your purchase.",
  failure: 'Failed to create PayPal checkout session',
  open: 'Pay with PayPal',
  opening: 'Processing...',
  proceed: 'Proceed to PayPal',
  back: 'Return to Cart',
};

export function PayPalHandOff({ brand }: { brand: string }): ReactElement {
  return <HandOffPage brand={brand} provider={payPalProvider} wording={WORDING} />;
}
