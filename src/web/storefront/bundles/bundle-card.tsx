import type { ReactElement } from 'react';
import { priceBundle } from '#domain/bundles/bundle-price.ts';
import type { Bundle } from '#domain/bundles/bundle.ts';
import { priceAt } from '#domain/catalogue/pricing.ts';
import { type Currency, formatPrice } from '#domain/money/money.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { scriptPath } from '../catalogue/catalogue.ts';
import { useOwnedScripts } from '../orders/owned-scripts.ts';
import { BundleButton } from './bundle-button.tsx';

interface BundleCardProps {
  bundle: Bundle;
  currency: Currency;
  now: number;
}

export function BundleCard({ bundle, currency, now }: BundleCardProps): ReactElement {
  const owned = useOwnedScripts();
  const lacking = bundle.scripts.filter(({ id }) => !owned.includes(id));
  const { cents, apartCents } = priceBundle({ ...bundle, owned }, now);

  return (
    <article aria-label={bundle.name} className="flex flex-col rounded-xl border bg-surface">
      <div className="flex-1 p-5">
        <div className="flex items-start justify-between gap-3">
          <h3 className="min-w-0 font-semibold wrap-break-word">{bundle.name}</h3>
          {cents < apartCents && (
            <Badge tone="warning">Save {formatPrice(apartCents - cents, currency)}</Badge>
          )}
        </div>
        <p className="mt-1 text-sm wrap-break-word text-muted">{bundle.description}</p>
        <ul className="mt-4 space-y-3 text-sm">
          {bundle.scripts.map((script) => (
            <li key={script.id} className="flex items-center gap-3 tabular-nums">
              <Picture
                src={script.thumbnail_url}
                alt=""
                sizes="96px"
                className="w-24 shrink-0 rounded-md border"
              />
              <a href={scriptPath(script)} className="mr-auto truncate font-medium hover:underline">
                {script.name}
              </a>
              {owned.includes(script.id) ? (
                <Badge tone="success">Owned</Badge>
              ) : (
                <span className="text-muted">
                  {formatPrice(priceAt(script, now).cents, currency)}
                </span>
              )}
            </li>
          ))}
        </ul>
      </div>
      <div className="flex min-h-20 items-center justify-between gap-3 border-t px-5 py-3">
        {lacking.length === 0 ? (
          <p className="text-sm text-muted">You own every script in this bundle.</p>
        ) : (
          <>
            <p className="text-sm text-muted tabular-nums">
              <span className="block text-xl font-semibold tracking-tight text-ink">
                {formatPrice(cents, currency)}
              </span>
              {lacking.length < bundle.scripts.length
                ? 'Reduced for what you own'
                : `${formatPrice(apartCents, currency)} one by one`}
            </p>
            <BundleButton name={bundle.name} lacking={lacking} />
          </>
        )}
      </div>
    </article>
  );
}
