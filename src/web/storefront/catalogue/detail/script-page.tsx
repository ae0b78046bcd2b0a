import type { ReactElement } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import type { Catalogue } from '../catalogue.ts';
import { LoadFailure } from '../load-failure.tsx';
import { useLiveCatalogue } from '../use-live-catalogue.ts';
import { ScriptNotFound } from './script-not-found.tsx';
import { ScriptView } from './script-view.tsx';
import { useFetchedScript } from './use-fetched-script.ts';

interface ScriptPageProps {
  script: Script;
  /** It includes the script itself, so that an edit or a withdrawal shows in it. */
  built: Catalogue;
}

/** A script that has a page of its own. */
export function ScriptPage(props: ScriptPageProps): ReactElement {
  return (
    <ErrorBoundary>
      <UpToDateScript {...props} />
    </ErrorBoundary>
  );
}

function UpToDateScript({ script, built }: ScriptPageProps): ReactElement {
  const catalogue = useLiveCatalogue(built);
  const summary = catalogue.scripts.find(({ id }) => id === script.id);
  // The changes hold only what a card needs; the long texts take a call of their own.
  const isEdited = summary !== undefined && summary.updated_at !== script.updated_at;
  const fetched = useFetchedScript(isEdited ? script.id : null, summary?.updated_at);

  if (!summary) return <ScriptNotFound id={script.id} />;
  return (
    <>
      {catalogue.failure !== null && (
        <LoadFailure title="Failed to load script package">
          The price and details below may be out of date.
        </LoadFailure>
      )}
      <ScriptView script={{ ...(fetched.script ?? script), ...summary }} catalogue={catalogue} />
    </>
  );
}
