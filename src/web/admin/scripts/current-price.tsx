import { type ReactElement, useState } from 'react';
import { priceAt, type Priced } from '#domain/catalogue/pricing.ts';
import { formatPrice } from '#domain/money/money.ts';
import { useStoreProfile } from '../kit/store-profile.ts';

/** What a shopper pays now, after the regular price if a sale is running. */
export function CurrentPrice({ script }: { script: Priced }): ReactElement {
  const { currency } = useStoreProfile();
  const [now] = useState(Date.now);
  const { cents, regularCents, onSale } = priceAt(script, now);
  return (
    <span className="tabular-nums">
      {onSale && (
        <s className="mr-1.5 text-xs font-normal text-muted">
          <span className="sr-only">Regular price </span>
          {formatPrice(regularCents, currency)}
        </s>
      )}
      {formatPrice(cents, currency)}
    </span>
  );
}
