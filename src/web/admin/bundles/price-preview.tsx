import { type ReactElement, useState } from 'react';
import { priceBundle } from '#domain/bundles/bundle-price.ts';
import { formatMoney, isBelowMinimum, toDecimal } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { useStoreProfile } from '../kit/store-profile.ts';
import { useScripts } from '../scripts/queries.ts';

interface PricePreviewProps {
  scriptIds: string[];
  typedPrice: string;
}

/** What each script would count for today, in a refund or when a buyer owns it already. */
export function PricePreview({ scriptIds, typedPrice }: PricePreviewProps): ReactElement {
  const { currency } = useStoreProfile();
  const [now] = useState(Date.now);
  const { data: catalogue = [] } = useScripts();
  const scripts = scriptIds.flatMap((id) => catalogue.find((script) => script.id === id) ?? []);
  const price = parseAmount(typedPrice);
  const { shares, cents, apartCents } = priceBundle(
    { price: toDecimal(price ?? 0), scripts, owned: [] },
    now,
  );
  const apart = formatMoney(apartCents, currency);

  function verdict(): string {
    if (scripts.length < 2) return 'Choose two scripts or more.';
    if (price === null) return `One by one they cost ${apart}.`;
    if (cents === apartCents)
      return `No saving: one by one they cost ${apart}, so buyers pay that.`;
    if (isBelowMinimum(cents)) return 'Below the minimum order, so it cannot be bought on its own.';
    return `Buyers save ${formatMoney(apartCents - cents, currency)} on ${apart}.`;
  }

  return (
    <section aria-label="Shares of the price" className="min-w-0">
      <p className="mb-1.5 font-medium">Shares of the price</p>
      <div className="space-y-3 rounded-lg bg-raised p-3">
        <ul className="space-y-1.5 empty:hidden">
          {scripts.map(({ id, name, status }, index) => (
            <li key={id} className="flex justify-between gap-3">
              <span className="min-w-0 wrap-break-word">
                {name} {status !== 'active' && <span className="text-warning">(not active)</span>}
              </span>
              {price !== null && (
                <span className="tabular-nums">
                  {formatMoney(shares[index]?.cents ?? 0, currency)}
                </span>
              )}
            </li>
          ))}
        </ul>
        <p aria-live="polite" className="text-muted">
          {verdict()}
        </p>
      </div>
    </section>
  );
}
