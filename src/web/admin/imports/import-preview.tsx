import { type QueryKey, useQuery } from '@tanstack/react-query';
import { type ReactElement, useMemo, useState } from 'react';
import type { ImportTargets } from '#domain/imports/import.ts';
import {
  matchProducts,
  type PlannedProduct,
  type ProductChoice,
} from '#domain/imports/match-products.ts';
import { type Preview, previewImport, type Verdict } from '#domain/imports/preview-import.ts';
import type { Reading } from '#domain/imports/read/types.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { ProgressBar } from '#web/ui/progress-bar.tsx';
import { countOf, formatCount } from '../kit/format-figures.ts';
import { LoadFailure } from '../kit/load-failure.tsx';
import { SegmentedControl } from '../kit/segmented-control.tsx';
import { TableSection } from '../kit/table-section.tsx';
import { destination, ONCE } from './destination.ts';
import { LineTable } from './line-table.tsx';
import { ProductTable } from './product-table.tsx';
import type { ImportJob } from './use-import-run.ts';

const VERDICTS: [Verdict, string][] = [
  ['new', 'New'],
  ['changed', 'Changed'],
  ['known', 'Already imported'],
  ['skipped', 'Skipped'],
];

function PreviewRows({ preview }: { preview: Preview }): ReactElement {
  const [verdict, setVerdict] = useState(
    VERDICTS.find(([value]) => preview[value].length > 0)?.[0] ?? 'new',
  );
  const choices = VERDICTS.map(([value, label]) => ({
    value,
    label: `${label} (${formatCount(preview[value].length)})`,
  }));
  return (
    <div className="space-y-3">
      <SegmentedControl
        label="Rows to show"
        choices={choices}
        value={verdict}
        onChange={setVerdict}
      />
      <LineTable key={verdict} label="Rows" lines={preview[verdict]} />
    </div>
  );
}

function summarise(products: readonly PlannedProduct[], preview: Preview): string {
  const count = (action: ProductChoice['action']): number =>
    products.filter(({ choice }) => choice.action === action).length;
  return [
    `${countOf(count('create'), 'draft')} to create`,
    `${countOf(count('match'), 'product')} matched`,
    `${countOf(preview.new.length, 'sale')} to add`,
    `${formatCount(preview.changed.length)} to change`,
    `${formatCount(preview.skipped.length)} skipped`,
  ].join(', ');
}

interface ImportPreviewProps {
  fileKey: QueryKey;
  fileName: string;
  reading: Reading;
  targets: ImportTargets;
  onImport: (job: ImportJob) => void;
}

export function ImportPreview(props: ImportPreviewProps): ReactElement {
  const { fileKey, fileName, reading, targets, onImport } = props;
  const [choices, setChoices] = useState<ReadonlyMap<string, ProductChoice>>(new Map());
  const [percent, setPercent] = useState(0);
  const products = useMemo(
    () =>
      matchProducts(reading.products, targets).map((product) => ({
        ...product,
        choice: choices.get(product.key) ?? product.choice,
      })),
    [reading, targets, choices],
  );
  const {
    data: preview,
    error,
    refetch,
  } = useQuery({
    ...ONCE,
    queryKey: [...fileKey, 'preview', [...choices]],
    queryFn: ({ signal }) =>
      previewImport(destination, reading, products, {
        signal,
        onProgress: ({ done, total }) => setPercent((100 * done) / total),
      }),
  });

  function choose(key: string, choice: ProductChoice): void {
    setPercent(0);
    setChoices(new Map(choices).set(key, choice));
  }

  const plan = { fileName, format: reading.format, products, sales: reading.sales };
  const hasRows = reading.sales.length + reading.skipped.length > 0;
  return (
    <>
      <TableSection title="Products">
        <ProductTable products={products} scripts={targets.scripts} onChoose={choose} />
      </TableSection>
      {error && (
        <LoadFailure title="The preview failed" detail={messageOf(error)} onRetry={refetch} />
      )}
      {!error && !preview && (
        <ProgressBar label="Checking against earlier imports" value={percent} />
      )}
      {preview && hasRows && (
        <TableSection title={reading.sales.length > 0 ? 'Sales' : 'Other Rows'}>
          <PreviewRows preview={preview} />
        </TableSection>
      )}
      {preview && (
        <Panel className="flex flex-wrap items-center justify-between gap-4">
          <div role="status" className="text-sm">
            <p className="font-medium">{summarise(products, preview)}.</p>
            <p className="mt-1 text-muted">Nothing has been written yet.</p>
          </div>
          <Button
            disabled={products.length === 0}
            onClick={() => onImport({ plan, skipped: preview.skipped })}
          >
            Start Import
          </Button>
        </Panel>
      )}
    </>
  );
}
