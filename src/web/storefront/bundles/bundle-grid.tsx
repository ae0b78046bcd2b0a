import type { ReactElement } from 'react';
import type { Bundle } from '#domain/bundles/bundle.ts';
import type { LiveCatalogue } from '../catalogue/use-live-catalogue.ts';
import { BundleCard } from './bundle-card.tsx';

interface BundleGridProps {
  bundles: Bundle[];
  catalogue: LiveCatalogue;
}

export function BundleGrid({ bundles, catalogue: { store, now } }: BundleGridProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
      {bundles.map((bundle) => (
        <BundleCard key={bundle.id} bundle={bundle} currency={store.currency} now={now} />
      ))}
    </div>
  );
}
