import type { ReactElement } from 'react';
import type { Comparison } from '#domain/updates/comparison.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { CHANGE_LOOKS, FileDiffView } from './file-diff.tsx';
import { ReleaseHeading } from './release-heading.tsx';

const CHANGES = ['added', 'changed', 'removed'] as const;
/** A longer list starts folded. */
const SHORT_LIST = 10;

function FileLists({ files }: { files: NonNullable<Comparison['files']> }): ReactElement {
  const changes = CHANGES.filter((change) => files[change].count > 0);
  if (changes.length === 0) {
    return <p className="text-sm text-muted">Both releases hold the same files.</p>;
  }
  return (
    <div className="space-y-4">
      {changes.map((change) => {
        const { count, paths } = files[change];
        return (
          <details key={change} open={count <= SHORT_LIST}>
            <summary className="min-h-6 cursor-pointer text-sm font-medium">
              {CHANGE_LOOKS[change].label} ({count})
            </summary>
            <ul className="mt-1 space-y-1 pl-4 font-mono text-xs wrap-anywhere text-muted">
              {paths.map((path) => (
                <li key={path}>{path}</li>
              ))}
              {count > paths.length && <li>and {count - paths.length} more</li>}
            </ul>
          </details>
        );
      })}
    </div>
  );
}

export function ComparisonView({ comparison }: { comparison: Comparison }): ReactElement {
  const { from, to, is_downgrade, releases, files, diffs } = comparison;
  return (
    <>
      {is_downgrade && (
        <Alert tone="warning">
          v{to.version} is older than v{from.version}, so moving to it undoes the releases below.
          SQL that you have imported stays in your database.
        </Alert>
      )}
      <Panel title={is_downgrade ? 'Releases Undone' : 'Changelog'} flush>
        <ul className="divide-y">
          {releases.map((release) => (
            <li key={release.id} className="px-5 py-4">
              <ReleaseHeading release={release} />
              <p className="mt-2 text-sm wrap-anywhere whitespace-pre-wrap text-muted">
                {release.changelog || 'No changelog was given.'}
              </p>
            </li>
          ))}
        </ul>
      </Panel>
      {files ? (
        <>
          <Panel
            title="Config and SQL"
            description={
              diffs.length > 0 && !is_downgrade
                ? 'Carry these changes into your own config, and import any new SQL.'
                : undefined
            }
          >
            <div className="space-y-4">
              {diffs.map((diff) => (
                <FileDiffView key={diff.path} diff={diff} />
              ))}
              {diffs.length === 0 && (
                <p className="text-sm text-muted">No file named as config or SQL has changed.</p>
              )}
            </div>
          </Panel>
          <Panel title="Files">
            <FileLists files={files} />
          </Panel>
        </>
      ) : (
        <Alert>
          The store can look inside zip files only, so it cannot compare the files of these two
          releases. Keep a copy of your config before you update.
        </Alert>
      )}
    </>
  );
}
