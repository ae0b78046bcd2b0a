import type { ReactElement } from 'react';
import { type Currency, formatMoney, formatPrice, toCents } from '#domain/money/money.ts';
import { type Discounted, discountRows } from '#domain/orders/savings.ts';

/** An amount as the API gives it, in major units. */
export function Amount({ value, currency }: { value: number; currency: Currency }): ReactElement {
  return (
    <span className="whitespace-nowrap tabular-nums">{formatPrice(toCents(value), currency)}</span>
  );
}

/** The rows of a `dl` that lead from the list prices to the subtotal. None without a discount. */
export function DiscountRows({
  currency,
  ...priced
}: Discounted & { currency: Currency }): ReactElement[] {
  return discountRows(priced).map(({ label, cents }) => (
    <div key={label}>
      <dt className="min-w-0 wrap-anywhere text-muted">{label}</dt>
      <dd className={cents < 0 ? 'whitespace-nowrap text-success' : undefined}>
        {formatMoney(cents, currency)}
      </dd>
    </div>
  ));
}

interface TotalsProps extends Partial<Discounted> {
  subtotal: number;
  tax: number;
  total: number;
  currency: Currency;
  taxRate: number;
  /** Whether the items' prices hold the tax. The subtotal never does. */
  taxIncluded: boolean;
  reverseCharge: boolean;
}

export function Totals(props: TotalsProps): ReactElement {
  const { subtotal, tax, total, currency, taxRate, taxIncluded, reverseCharge } = props;
  return (
    <dl className="space-y-2 text-sm tabular-nums *:flex *:justify-between *:gap-4">
      <DiscountRows
        items={props.items ?? []}
        coupon_code={props.coupon_code ?? null}
        currency={currency}
      />
      <div>
        <dt className="text-muted">Subtotal{taxIncluded && taxRate > 0 && ' before tax'}</dt>
        <dd>{formatMoney(toCents(subtotal), currency)}</dd>
      </div>
      {(tax > 0 || reverseCharge) && (
        <div>
          <dt className="text-muted">
            {reverseCharge ? 'VAT (reverse charge)' : `Tax (${taxRate}%)`}
          </dt>
          <dd>{formatMoney(toCents(tax), currency)}</dd>
        </div>
      )}
      <div className="text-base font-semibold">
        <dt>Total</dt>
        <dd>
          <Amount value={total} currency={currency} />
        </dd>
      </div>
    </dl>
  );
}
