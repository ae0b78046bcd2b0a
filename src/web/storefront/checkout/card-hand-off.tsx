import type { ReactElement } from 'react';
import { cardProvider } from './card-provider.ts';
import { HandOffPage } from './hand-off-page.tsx';
import type { HandOffWording } from './hand-off.tsx';

const WORDING: HandOffWording = {
  message: "You pay on Stripe's own page, then come back here for your scripts.",
  failure: 'Failed to create checkout session',
  open: 'Continue to Payment',
  opening: 'Continue to Payment',
  proceed: 'Proceed to Payment Now',
  back: 'Back to Cart',
};

export function CardHandOff({ brand }: { brand: string }): ReactElement {
  return <HandOffPage brand={brand} provider={cardProvider} wording={WORDING} />;
}
