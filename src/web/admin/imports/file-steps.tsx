import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { ReadOptions } from '#domain/imports/read/types.ts';
import { formatNames } from '#domain/imports/wording.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { destination, ONCE } from './destination.ts';
import { ImportPreview } from './import-preview.tsx';
import { readFile } from './read-file.ts';
import { ReadingOptions } from './reading-options.tsx';
import type { ImportJob } from './use-import-run.ts';

export interface ChosenFile {
  file: File;
  /** Tells apart two choices of one file, which may have been edited in between. */
  id: number;
}

interface FileStepsProps {
  chosen: ChosenFile;
  onImport: (job: ImportJob) => void;
}

function Busy({ children }: { children: string }): ReactElement {
  return (
    <p role="status" className="flex items-center gap-2 text-sm text-muted [&_svg]:size-4">
      <Spinner />
      {children}
    </p>
  );
}

/** From a chosen file to the seller's go-ahead. */
export function FileSteps({ chosen: { file, id }, onImport }: FileStepsProps): ReactElement {
  const [options, setOptions] = useState<ReadOptions>({});
  const queryKey = ['import-file', id, options];
  const read = useQuery({
    ...ONCE,
    queryKey,
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      const [reading, targets] = await Promise.all([
        readFile(file, options, signal),
        destination.readTargets(),
      ]);
      return { reading, targets };
    },
  });

  if (read.error) {
    const detail = messageOf(read.error, 'If it has been moved or edited, choose it again.');
    return <LoadFailure title="The file was not read" detail={detail} onRetry={read.refetch} />;
  }
  if (!read.data) return <Busy>Reading the file…</Busy>;

  const { reading, targets } = read.data;
  if (!reading.ok) {
    const startOver = Object.keys(options).length > 0 && (
      <Button variant="secondary" size="sm" onClick={() => setOptions({})}>
        Undo My Choices
      </Button>
    );
    return (
      <Alert
        tone="danger"
        title={`${file.name} cannot be imported`}
        action={startOver}
        className="wrap-anywhere"
      >
        {reading.reason}
      </Alert>
    );
  }

  const isSettled = reading.missing.length === 0 && reading.questions.length === 0;
  const description = reading.mapping
    ? 'This is not a known export, so check what each column holds.'
    : `Recognised as ${formatNames[reading.format]}.`;
  return (
    <>
      <Panel title={file.name} description={description} className="wrap-anywhere">
        <ReadingOptions reading={reading} options={options} onChange={setOptions} />
      </Panel>
      {read.isPlaceholderData && <Busy>Reading the file…</Busy>}
      {isSettled && !read.isPlaceholderData && (
        <ImportPreview
          key={JSON.stringify(options)}
          fileKey={queryKey}
          fileName={file.name}
          reading={reading}
          targets={targets}
          onImport={onImport}
        />
      )}
    </>
  );
}
