import type { ReactElement } from 'react';
import { priceAt } from '#domain/catalogue/pricing.ts';
import { Picture } from '#web/ui/picture.tsx';
import { type Catalogue, coverOf, isOnOffer, scriptPath } from '../catalogue/catalogue.ts';
import { PriceTag } from '../catalogue/price-tag.tsx';
import { useLiveCatalogue } from '../catalogue/use-live-catalogue.ts';

export function LatestRelease({ built }: { built: Catalogue }): ReactElement | null {
  const { scripts, store, now } = useLiveCatalogue(built);
  const script = scripts.find(isOnOffer);
  if (!script) return null;

  return (
    <a
      href={scriptPath(script)}
      className="block min-w-0 overflow-hidden rounded-xl border bg-surface transition-colors hover:border-control/60"
    >
      <Picture
        src={coverOf(script)}
        alt=""
        sizes="(min-width: 64rem) 620px, calc(100vw - 2rem)"
        priority
      />
      <div className="flex items-center justify-between gap-4 border-t px-5 py-3.5 text-right">
        <div className="min-w-0 text-left">
          <p className="text-xs text-muted">Latest release</p>
          <p className="truncate font-semibold">
            {script.name}{' '}
            <span className="ml-1 font-mono text-xs font-normal text-muted">v{script.version}</span>
          </p>
        </div>
        <PriceTag price={priceAt(script, now)} currency={store.currency} />
      </div>
    </a>
  );
}
