import { Boxes } from 'lucide-react';
import type { ReactElement } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { LoadFailure } from '../catalogue/load-failure.tsx';
import { useLiveCatalogue } from '../catalogue/use-live-catalogue.ts';
import { BundleGrid } from './bundle-grid.tsx';

export function BundlesPage({ built }: { built: Catalogue }): ReactElement {
  const catalogue = useLiveCatalogue(built);
  return (
    <>
      {Boolean(catalogue.failure) && (
        <LoadFailure title="Failed to load bundles">
          The bundles and prices below may be out of date.
        </LoadFailure>
      )}
      {catalogue.bundles.length > 0 ? (
        <>
          <h2 className="sr-only">On offer</h2>
          <BundleGrid bundles={catalogue.bundles} catalogue={catalogue} />
        </>
      ) : (
        <EmptyState
          icon={Boxes}
          title="No bundles right now"
          action={<ButtonLink href="/packages">Browse Scripts</ButtonLink>}
        >
          Every script can be bought on its own.
        </EmptyState>
      )}
    </>
  );
}
