import type { ReactElement, ReactNode } from 'react';
import { classNames } from '#web/ui/class-names.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** `main` takes the spare width, `title` names the row, `figure` aligns right. */
  kind?: 'main' | 'title' | 'text' | 'figure' | 'actions';
  /** Stands in for the cell while the rows load. */
  skeleton?: ReactNode;
}

interface DataTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  /** Undefined while loading. */
  rows: readonly Row[] | undefined;
  /** Shown in place of a table without rows. */
  empty: ReactNode;
  skeletonRows?: number;
  footer?: ReactNode;
}

// In a narrow container each row becomes a card, and each cell carries its own heading.
const LABELLED =
  '@max-3xl:before:mb-1 @max-3xl:before:block @max-3xl:before:text-xs @max-3xl:before:whitespace-normal @max-3xl:before:text-muted @max-3xl:before:content-[attr(data-label)]';

const CELLS = {
  main: 'col-span-full @3xl:w-full @3xl:max-w-0',
  title: 'col-span-full @3xl:min-w-48',
  text: `whitespace-nowrap ${LABELLED}`,
  figure: `whitespace-nowrap tabular-nums @3xl:text-right ${LABELLED}`,
  actions: 'col-[2/4] self-end @max-3xl:-mr-2 @max-3xl:has-[>:empty]:hidden @3xl:py-1',
};

export function DataTable<Row extends { id: string }>({
  label,
  columns,
  rows,
  empty,
  skeletonRows = 6,
  footer,
}: DataTableProps<Row>): ReactNode {
  if (rows?.length === 0) return empty;

  const drawRow = (key: string | number, content: (column: Column<Row>) => ReactNode) => (
    <tr key={key} className="grid-cols-3 gap-3 @max-3xl:grid @max-3xl:p-4 @3xl:h-10">
      {columns.map((column) => (
        <Cell key={column.header} header={column.header} kind={column.kind}>
          {content(column)}
        </Cell>
      ))}
    </tr>
  );

  return (
    <div className="@container overflow-hidden rounded-xl border bg-surface">
      <table aria-label={label} aria-busy={!rows} className="w-full text-left text-sm">
        <thead className="bg-canvas @max-3xl:sr-only @3xl:border-b">
          <tr>
            {columns.map(({ header, kind }) => (
              <th
                key={header}
                scope="col"
                className={classNames(
                  'h-10 px-3 text-xs font-medium whitespace-nowrap text-muted first:pl-4 last:pr-4',
                  (kind === 'figure' || kind === 'actions') && 'text-right',
                )}
              >
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows?.map((row) => drawRow(row.id, ({ cell }) => cell(row))) ??
            Array.from({ length: skeletonRows }, (_, index) =>
              drawRow(index, ({ skeleton }) => skeleton ?? <Skeleton className="h-4 w-16" />),
            )}
        </tbody>
      </table>
      {footer}
    </div>
  );
}

function Cell({
  header,
  kind = 'text',
  children,
}: Pick<Column<never>, 'header' | 'kind'> & { children: ReactNode }): ReactElement {
  return (
    <td
      data-label={header}
      className={classNames(
        'min-w-0 @3xl:px-3 @3xl:first:pl-4',
        kind !== 'actions' && '@3xl:py-2',
        CELLS[kind],
      )}
    >
      {kind === 'actions' ? <div className="flex justify-end">{children}</div> : children}
    </td>
  );
}
