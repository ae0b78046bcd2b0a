import type { ReactElement } from 'react';
import { priceAt } from '#domain/catalogue/pricing.ts';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import type { Currency } from '#domain/money/money.ts';
import { Badge } from '#web/ui/badge.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { FitVerdict } from '../fit/fit-check.tsx';
import { useOwnedScripts } from '../orders/owned-scripts.ts';
import { Rating } from '../reviews/rating.tsx';
import { blurbOf, coverOf, isOnOffer, scriptPath } from './catalogue.ts';
import { OfferBadge } from './offer-badge.tsx';
import { PriceTag } from './price-tag.tsx';
import { CartButton, DownloadButton } from './script-buttons.tsx';

const CATEGORIES_SHOWN = 2;

interface ScriptCardProps {
  script: ScriptSummary;
  currency: Currency;
  now: number;
  /** For the card that the page opens on. */
  priority: boolean;
}

export function ScriptCard({ script, currency, now, priority }: ScriptCardProps): ReactElement {
  const owned = useOwnedScripts().includes(script.id);
  const price = priceAt(script, now);
  const moreCategories = script.categories.length - CATEGORIES_SHOWN;

  return (
    <article
      aria-label={script.name}
      className="flex min-w-0 flex-col overflow-hidden rounded-xl border bg-surface transition-colors hover:border-control/60"
    >
      <div className="relative flex flex-1 flex-col">
        <Picture
          src={coverOf(script)}
          alt=""
          sizes="(min-width: 64rem) 390px, (min-width: 40rem) 50vw, calc(100vw - 2rem)"
          priority={priority}
          // Lazy loading alone fetches pictures screens away, which slows the one in view.
          className={priority ? 'border-b' : 'border-b [content-visibility:auto]'}
        />
        <div className="absolute top-3 left-3 flex rounded-md bg-canvas">
          <OfferBadge script={script} price={price} owned={owned} />
        </div>
        <FitVerdict needs={script.needs} look="CardVerdict" />
        <div className="flex flex-1 flex-col gap-2 p-4">
          <div className="flex items-baseline justify-between gap-3">
            <h3 className="min-w-0 font-semibold">
              <a href={scriptPath(script)} className="line-clamp-2 after:absolute after:inset-0">
                {script.name}
              </a>
            </h3>
            <span className="max-w-24 shrink-0 truncate font-mono text-xs text-muted">
              v{script.version}
            </span>
          </div>
          <Rating of={script} />
          <p className="line-clamp-2 min-h-10 text-sm text-muted">{blurbOf(script)}</p>
          <div className="mt-auto flex gap-1.5 pt-1">
            {script.categories.slice(0, CATEGORIES_SHOWN).map(({ id, name }) => (
              <Badge key={id} className="min-w-0">
                <span className="truncate">{name}</span>
              </Badge>
            ))}
            {moreCategories > 0 && <Badge>+{moreCategories}</Badge>}
          </div>
        </div>
      </div>
      <div className="flex min-h-15 flex-wrap items-center gap-x-1 gap-y-2 border-t px-4 py-2.5">
        <PriceTag price={price} currency={currency} />
        <div className="ml-auto flex gap-1">
          <ButtonLink variant="ghost" size="sm" href={scriptPath(script)}>
            Details
          </ButtonLink>
          {owned && <DownloadButton id={script.id} variant="secondary" size="sm" />}
          {!owned && isOnOffer(script) && <CartButton script={script} size="sm" />}
        </div>
      </div>
    </article>
  );
}
