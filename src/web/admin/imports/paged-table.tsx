import { type ReactElement, useState } from 'react';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { TablePager } from '../kit/table-pager.tsx';
import { NoRows } from '../kit/table-section.tsx';

const PAGE_SIZE = 10;

interface PagedTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  /** Undefined while loading. */
  rows: readonly Row[] | undefined;
  empty: string;
}

/** For rows that are all in memory, of which there may be a hundred thousand. */
export function PagedTable<Row extends object>(props: PagedTableProps<Row>): ReactElement {
  const { label, columns, rows, empty } = props;
  const [wantedPage, setPage] = useState(1);
  const total = rows?.length ?? 0;
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(total / PAGE_SIZE)));
  const first = (page - 1) * PAGE_SIZE;
  return (
    <DataTable<Row & { id: string }>
      label={label}
      columns={columns}
      rows={rows
        ?.slice(first, first + PAGE_SIZE)
        .map((row, index) => ({ ...row, id: String(first + index) }))}
      empty={<NoRows>{empty}</NoRows>}
      skeletonRows={2}
      footer={
        total > PAGE_SIZE && (
          <TablePager page={page} pageSize={PAGE_SIZE} total={total} onChange={setPage} />
        )
      }
    />
  );
}
