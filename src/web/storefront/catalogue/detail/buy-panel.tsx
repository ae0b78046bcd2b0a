import type { ReactElement } from 'react';
import { priceAt } from '#domain/catalogue/pricing.ts';
import type { Script } from '#domain/catalogue/script.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { NO_PAYMENTS, offeredMethods, TAX_NOTES } from '../../checkout/ways-to-pay.ts';
import { useOwnedScripts } from '../../orders/owned-scripts.ts';
import { isOnOffer } from '../catalogue.ts';
import { OfferBadge } from '../offer-badge.tsx';
import { PriceTag } from '../price-tag.tsx';
import { CartButton, DownloadButton } from '../script-buttons.tsx';
import { BuyButton } from './buy-button.tsx';
import { SaleCountdown } from './sale-countdown.tsx';
import { ScriptFacts } from './script-facts.tsx';

const NOTES = {
  owned: 'You own this script. A download always gives the current version.',
  comingSoon: 'This script has not been released yet. Check back soon.',
  free: 'No payment needed. Full source code included.',
  paid: 'One payment. Full source code included.',
  noPayments: NO_PAYMENTS,
};

type Standing = keyof typeof NOTES;

interface BuyPanelProps {
  script: Script;
  store: StoreProfile;
  now: number;
}

function standingOf({ script, store, now }: BuyPanelProps, owned: boolean): Standing {
  if (owned) return 'owned';
  if (!isOnOffer(script)) return 'comingSoon';
  if (priceAt(script, now).cents === 0) return 'free';
  return offeredMethods(store).length > 0 ? 'paid' : 'noPayments';
}

export function BuyPanel(props: BuyPanelProps): ReactElement {
  const { script, store, now } = props;
  const owned = useOwnedScripts().includes(script.id);
  const price = priceAt(script, now);
  const standing = standingOf(props, owned);
  const isForSale = !owned && isOnOffer(script);
  const [method = 'card', otherMethod] = standing === 'paid' ? offeredMethods(store) : [];
  const purchase = { script, cents: price.cents, store };
  const mainButton = owned ? (
    <DownloadButton id={script.id} size="lg" />
  ) : (
    (standing === 'free' || standing === 'paid') && (
      <BuyButton {...purchase} method={method} size="lg" />
    )
  );

  return (
    <section aria-label="Get this script" className="rounded-xl border bg-surface">
      <div className="grid gap-4 p-5">
        <div>
          <div className="flex items-center justify-between gap-3">
            <PriceTag price={price} currency={store.currency} layout="large" />
            <OfferBadge script={script} price={price} owned={owned} />
          </div>
          <p className="mt-1 text-sm text-muted">
            {NOTES[standing]} {standing === 'paid' && TAX_NOTES[store.tax]}
          </p>
        </div>
        {isForSale && price.saleEndsAt && <SaleCountdown endsAt={price.saleEndsAt} />}
        <div className="grid gap-2 empty:hidden">
          {/* On a phone, the main button leaves the panel for a bar at the foot of the screen. */}
          {mainButton && (
            <div
              data-buy-bar
              className="inset-x-0 bottom-0 z-20 grid items-center max-lg:fixed max-lg:grid-cols-2 max-lg:gap-4 max-lg:border-t max-lg:bg-surface max-lg:px-4 max-lg:py-3"
            >
              <div className="min-w-0 lg:hidden">
                {owned ? (
                  <p className="truncate font-semibold">{script.name}</p>
                ) : (
                  <PriceTag price={price} currency={store.currency} />
                )}
              </div>
              {mainButton}
            </div>
          )}
          {isForSale && <CartButton script={script} />}
          {otherMethod && <BuyButton {...purchase} method={otherMethod} variant="secondary" />}
        </div>
      </div>
      <ScriptFacts script={script} />
      {standing === 'paid' && (
        <p className="border-t px-5 py-4 text-sm text-muted">
          Full refund within 24 hours, or 14 days if it does not work.{' '}
          <a href="/refund-policy" className="whitespace-nowrap inline-link">
            Refund terms
          </a>
        </p>
      )}
    </section>
  );
}
