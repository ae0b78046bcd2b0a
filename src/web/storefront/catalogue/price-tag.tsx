import type { ReactElement } from 'react';
import type { Price } from '#domain/catalogue/pricing.ts';
import { type Currency, formatPrice } from '#domain/money/money.ts';
import { classNames } from '#web/ui/class-names.ts';

const LAYOUTS = {
  stacked: { frame: 'flex-col', price: 'leading-5', regular: 'text-xs' },
  large: { frame: 'flex-wrap items-baseline gap-x-3', price: 'text-3xl', regular: 'text-base' },
};

interface PriceTagProps {
  price: Price;
  currency: Currency;
  layout?: keyof typeof LAYOUTS;
}

export function PriceTag({ price, currency, layout = 'stacked' }: PriceTagProps): ReactElement {
  const look = LAYOUTS[layout];
  return (
    <p className={classNames('flex tabular-nums', look.frame)}>
      <span className={classNames('font-semibold tracking-tight', look.price)}>
        {formatPrice(price.cents, currency)}
      </span>
      {price.onSale && (
        <span className={classNames('text-muted', look.regular)}>
          <span className="sr-only">Regular price </span>
          <s>{formatPrice(price.regularCents, currency)}</s>
        </span>
      )}
    </p>
  );
}
