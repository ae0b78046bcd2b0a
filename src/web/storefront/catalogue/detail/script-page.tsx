import type { ReactElement, ReactNode } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import { useModule } from '#web/ui/use-module.ts';
import type { Catalogue } from '../catalogue.ts';
import { LoadFailure } from '../load-failure.tsx';
import { useAddress } from '../use-address.ts';
import { useLiveCatalogue } from '../use-live-catalogue.ts';
import type { PanelId } from './script-tabs.tsx';
import { ScriptView } from './script-view.tsx';
import { useFetchedScript } from './use-fetched-script.ts';

const loadPanels = () => import('./panels/script-panel.tsx');
const loadNotFound = () => import('./script-not-found.tsx');

/** Each tab's panel comes as a slot, which the build drew as plain HTML. */
interface ScriptPageProps extends Partial<Record<PanelId, ReactNode>> {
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

function UpToDateScript({ script, built, ...builtPanels }: ScriptPageProps): ReactNode {
  const catalogue = useLiveCatalogue(built);
  const summary = catalogue.scripts.find(({ id }) => id === script.id);
  // The changes hold only what a card needs; the long texts take a call of their own.
  const isEdited = summary !== undefined && summary.updated_at !== script.updated_at;
  const fetched = useFetchedScript(isEdited ? script.id : null, summary?.updated_at);
  // The built panels serve until the script changes, or a tab with a button in it may be open.
  const panels = useModule(loadPanels, Boolean(useAddress('hash')) || isEdited);
  const notFound = useModule(loadNotFound, !summary);

  if (!summary) return notFound && <notFound.ScriptNotFound id={script.id} />;
  const current = { ...(fetched.script ?? script), ...summary };
  return (
    <>
      {Boolean(catalogue.failure ?? fetched.failure) && (
        <LoadFailure title="Failed to load script package">
          The price and details below may be out of date.
        </LoadFailure>
      )}
      <ScriptView
        script={current}
        catalogue={catalogue}
        renderPanel={(id) =>
          panels ? <panels.ScriptPanel id={id} script={current} /> : builtPanels[id]
        }
      />
    </>
  );
}
