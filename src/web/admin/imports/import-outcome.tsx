import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { ImportRecord } from '#domain/imports/import.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { ProgressBar } from '#web/ui/progress-bar.tsx';
import { countOf } from '../kit/format-figures.ts';
import { TableSection } from '../kit/table-section.tsx';
import { LineTable } from './line-table.tsx';
import type { ImportJob, ImportRun } from './use-import-run.ts';

function Finished({ record }: { record: ImportRecord }): ReactElement {
  const hasDrafts = record.scripts_created > 0;
  return (
    <Alert
      tone="success"
      title={`Imported ${record.file_name}`}
      className="wrap-anywhere"
      action={
        hasDrafts && (
          <Link to="/admin/scripts" className={buttonClass({ variant: 'secondary', size: 'sm' })}>
            Finish the Drafts
          </Link>
        )
      }
    >
      {countOf(record.sales_added, 'sale')} added, {countOf(record.sales_changed, 'sale')} changed
      and {countOf(record.scripts_created, 'draft')} created.
      {hasDrafts && ' No export holds your files, so owners can download once you add them.'}
    </Alert>
  );
}

export function ImportOutcome({ run, job }: { run: ImportRun; job: ImportJob }): ReactElement {
  if (run.result) {
    return (
      <>
        <Finished record={run.result} />
        {job.skipped.length > 0 && (
          <TableSection title="Skipped Rows">
            <LineTable label="Skipped rows" lines={job.skipped} />
          </TableSection>
        )}
      </>
    );
  }

  if (run.error) {
    const wasAsked = run.error.name === 'AbortError';
    return (
      <Alert
        tone={wasAsked ? 'warning' : 'danger'}
        title="The import has stopped"
        action={
          <Button size="sm" onClick={() => run.start(job)}>
            Resume
          </Button>
        }
      >
        {!wasAsked && <p>{messageOf(run.error)}</p>}
        What was imported is kept. Resume now, or choose the same file later.
      </Alert>
    );
  }

  return (
    <Panel
      title="Importing"
      description="Keep this page open. If it closes, choose the same file to go on."
      action={
        <Button variant="secondary" size="sm" onClick={run.stop}>
          Stop
        </Button>
      }
    >
      <ProgressBar label={job.plan.fileName} value={run.percent} />
      {run.isReconnecting && (
        <Alert tone="warning" className="mt-4">
          The store did not answer. Trying again…
        </Alert>
      )}
    </Panel>
  );
}
