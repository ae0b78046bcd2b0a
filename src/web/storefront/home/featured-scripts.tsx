import type { ReactElement } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { type Catalogue, isFeatured } from '../catalogue/catalogue.ts';
import { LoadFailure } from '../catalogue/load-failure.tsx';
import { ScriptGrid } from '../catalogue/script-grid.tsx';
import { useLiveCatalogue } from '../catalogue/use-live-catalogue.ts';
import { FitButton } from '../fit/fit-check.tsx';

export function FeaturedScripts({ built }: { built: Catalogue }): ReactElement {
  const catalogue = useLiveCatalogue(built);
  const featured = catalogue.scripts.filter(isFeatured);

  return (
    <>
      {catalogue.failure !== null && (
        <LoadFailure title="Failed to load featured scripts. Please try again later.">
          What you see here may be out of date.
        </LoadFailure>
      )}
      {featured.length > 0 ? (
        <div className="grid grid-cols-1 gap-6">
          <ScriptGrid scripts={featured} catalogue={catalogue} />
          <FitButton className="max-sm:w-full" />
        </div>
      ) : (
        <EmptyState
          heading="h3"
          title="No featured scripts available at the moment."
          action={
            <ButtonLink variant="secondary" href="/packages">
              Browse All Scripts
            </ButtonLink>
          }
        />
      )}
    </>
  );
}
