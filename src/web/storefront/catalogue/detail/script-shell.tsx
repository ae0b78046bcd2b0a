import { type ReactElement, useEffect } from 'react';
import { FEED_TYPE, feedPath } from '#domain/releases/feed-path.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import type { Catalogue } from '../catalogue.ts';
import { LoadFailure } from '../load-failure.tsx';
import { useAddress } from '../use-address.ts';
import { useLiveCatalogue } from '../use-live-catalogue.ts';
import { useWholeCatalogue } from '../use-whole-catalogue.ts';
import { ScriptPanel } from './panels/script-panel.tsx';
import { ScriptNotFound } from './script-not-found.tsx';
import { COLUMNS, ScriptView } from './script-view.tsx';
import { useFetchedScript } from './use-fetched-script.ts';

/** A script that was published after the last build, or an address that names none. */
export function ScriptShell({ built }: { built: Catalogue }): ReactElement {
  const path = useAddress('pathname');
  if (path === null) return <ScriptSkeleton />;

  const id = /^\/packages\/([\w-]+)\/?$/.exec(path)?.[1];
  return (
    <ErrorBoundary>
      {id ? <FetchedScript id={id} built={built} /> : <ScriptNotFound id="" />}
    </ErrorBoundary>
  );
}

function FetchedScript({ id, built }: { id: string; built: Catalogue }): ReactElement {
  // The rest of the catalogue supplies the related scripts.
  const catalogue = useLiveCatalogue(useWholeCatalogue(built.revision, id).whole ?? built);
  const summary = catalogue.scripts.find((script) => script.id === id);
  const { script, failure } = useFetchedScript(id, summary?.updated_at);
  // `/packages/categories` reaches the API's list of categories.
  const isMissing = failedWith(failure, 'not_found') || (script !== undefined && script.id !== id);
  const title = isMissing ? 'Script package not found' : script?.name;

  useEffect(() => {
    if (title) document.title = `${title} · ${catalogue.store.name}`;
  }, [title, catalogue.store.name]);

  if (isMissing) return <ScriptNotFound id={id} />;
  if (script) {
    // A store-wide sale changes the summary, and is no new edition of the script.
    const current = summary ? { ...script, store_sale: summary.store_sale } : script;
    return (
      <>
        <link
          rel="alternate"
          type={FEED_TYPE}
          title={`${script.name} releases`}
          href={feedPath(id)}
        />
        <ScriptView
          script={current}
          catalogue={catalogue}
          renderPanel={(panel) => <ScriptPanel id={panel} script={script} />}
        />
      </>
    );
  }
  if (!failure) return <ScriptSkeleton />;
  return (
    <LoadFailure title="Failed to load script package. Please try again later.">
      {messageOf(failure)}
    </LoadFailure>
  );
}

function ScriptSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading script">
      <Skeleton className="h-6 w-56" />
      <Skeleton className="mt-5 h-9.5 w-72" />
      <Skeleton className="mt-2 h-6 max-w-2xl" />
      <Skeleton className="mt-4 h-6.5 w-40" />
      <div className={COLUMNS}>
        <Skeleton className="aspect-video rounded-xl" />
        <Skeleton className="h-112 rounded-xl" />
      </div>
    </div>
  );
}
