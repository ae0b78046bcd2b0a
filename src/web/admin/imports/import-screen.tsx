import { type ReactElement, useState } from 'react';
import { MAXIMUM_FILE_BYTES, MAXIMUM_FILE_MEGABYTES } from '#domain/imports/read/limits.ts';
import { Panel } from '#web/ui/panel.tsx';
import { FileDrop } from '../kit/file-drop.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { type ChosenFile, FileSteps } from './file-steps.tsx';
import { FindPastBuyer } from './find-past-buyer.tsx';
import { ImportOutcome } from './import-outcome.tsx';
import { PastImports } from './past-imports.tsx';
import { type ImportJob, useImportRun } from './use-import-run.ts';

export function ImportScreen(): ReactElement {
  const [chosen, setChosen] = useState<ChosenFile>();
  const [problem, setProblem] = useState<string>();
  const run = useImportRun();

  function choose([file]: File[]): void {
    if (!file) return;
    const isTooLarge = file.size > MAXIMUM_FILE_BYTES;
    setProblem(
      isTooLarge
        ? `${file.name} is over ${MAXIMUM_FILE_MEGABYTES} MB. Export it in parts.`
        : undefined,
    );
    setChosen(isTooLarge ? undefined : { file, id: performance.now() });
    run.clear();
  }

  function start(job: ImportJob): void {
    run.start(job);
    // The button is at the foot of a long preview, and progress shows at the top.
    scrollTo({ top: 0 });
  }

  return (
    <>
      <PageHeader
        title="Import"
        description="Bring in products and past sales from another store. Nobody is sent mail, and a past buyer owns their scripts once they verify that address here."
      />
      <div className="space-y-8">
        {!run.isRunning && (
          <Panel>
            <FileDrop
              id="export-file"
              label="Export file"
              hint="A CSV from Gumroad, Easy Digital Downloads, WooCommerce, Tebex or any other store. Import products before sales."
              accept=".csv,.tsv,.txt"
              problem={problem}
              onFiles={choose}
            />
          </Panel>
        )}
        {run.job ? (
          <ImportOutcome run={run} job={run.job} />
        ) : (
          chosen && <FileSteps key={chosen.id} chosen={chosen} onImport={start} />
        )}
        <PastImports />
        <FindPastBuyer />
      </div>
    </>
  );
}
