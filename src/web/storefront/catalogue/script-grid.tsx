import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import { ScriptCard } from './script-card.tsx';
import type { LiveCatalogue } from './use-live-catalogue.ts';

export const GRID = 'grid grid-cols-1 gap-5 @lg:grid-cols-2 @4xl:grid-cols-3';

interface ScriptGridProps {
  scripts: readonly ScriptSummary[];
  catalogue: LiveCatalogue;
  /** Whether the first card is on screen when the page opens. */
  opensPage?: boolean;
}

export function ScriptGrid({
  scripts,
  catalogue,
  opensPage = false,
}: ScriptGridProps): ReactElement {
  const unavailable = (
    <p className="grid place-items-center rounded-xl border border-dashed p-8 text-sm text-muted">
      Script data unavailable
    </p>
  );
  return (
    <div className="@container">
      <div className={GRID}>
        {scripts.map((script, index) => (
          <ErrorBoundary key={script.id} fallback={unavailable}>
            <ScriptCard
              script={script}
              currency={catalogue.store.currency}
              now={catalogue.now}
              priority={opensPage && index === 0}
            />
          </ErrorBoundary>
        ))}
      </div>
    </div>
  );
}
