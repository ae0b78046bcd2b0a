import type { ReactNode } from 'react';
import type { Bundle } from '#domain/bundles/bundle.ts';
import { useModule } from '#web/ui/use-module.ts';
import type { LiveCatalogue } from '../catalogue/use-live-catalogue.ts';

const loadGrid = () => import('./bundle-grid.tsx');

interface ScriptBundlesProps {
  bundles: Bundle[];
  catalogue: LiveCatalogue;
}

/** The section of a script's page. One that is in no bundle fetches none of their code. */
export function ScriptBundles(props: ScriptBundlesProps): ReactNode {
  const hasBundles = props.bundles.length > 0;
  const grid = useModule(loadGrid, hasBundles);
  return (
    hasBundles && (
      <section aria-labelledby="bundles" className="mt-12 border-t pt-10">
        <h2 id="bundles" className="mb-6 scroll-mt-24 text-xl font-semibold tracking-tight">
          Bundles With This Script
        </h2>
        <div className="min-h-72">{grid && <grid.BundleGrid {...props} />}</div>
      </section>
    )
  );
}
