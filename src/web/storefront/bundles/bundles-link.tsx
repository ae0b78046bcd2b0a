import type { ReactElement } from 'react';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { useLiveCatalogue } from '../catalogue/use-live-catalogue.ts';

/** It needs only to know whether there is a bundle, so one of them is enough to give it. */
export function BundlesLink({ built }: { built: Catalogue }): ReactElement {
  return (
    <a
      href="/bundles"
      hidden={useLiveCatalogue(built).bundles.length === 0}
      className="inline-link"
    >
      Save with a bundle
    </a>
  );
}
