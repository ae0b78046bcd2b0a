import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import type { PastSale } from '#domain/imports/import.ts';
import { statusNames } from '#domain/imports/wording.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import type { Column } from '../kit/data-table.tsx';
import { DeleteDialog } from '../kit/delete-dialog.tsx';
import { countOf } from '../kit/format-figures.ts';
import { TableSection } from '../kit/table-section.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { formatForeignAmount } from './format-sale.ts';
import { PagedTable } from './paged-table.tsx';

const COLUMNS: Column<PastSale>[] = [
  {
    header: 'Script',
    kind: 'main',
    cell: (sale) => <span className="font-medium wrap-anywhere">{sale.script_name}</span>,
  },
  { header: 'Date', cell: (sale) => formatDate(sale.sold_at, 'UTC') },
  {
    header: 'Amount',
    kind: 'figure',
    cell: (sale) => formatForeignAmount(sale.amount, sale.currency),
  },
  {
    header: 'Status',
    cell: ({ status, withheld }) => (
      <Badge tone={['paid', 'won'].includes(status) && !withheld ? 'success' : 'neutral'}>
        {withheld ? 'Revoked' : statusNames[status]}
      </Badge>
    ),
  },
  {
    header: 'Account',
    kind: 'title',
    cell: ({ owner }) =>
      owner ? (
        <Link
          to="/admin/users/$id"
          params={{ id: owner.id }}
          className="rounded font-medium text-link underline"
        >
          {owner.username}
        </Link>
      ) : (
        <span className="text-muted">Address not verified yet</span>
      ),
  },
];

export function FindPastBuyer(): ReactElement {
  const [typed, setTyped] = useState('');
  const [isErasing, setIsErasing] = useState(false);
  const search = useMutation({
    mutationFn: (email: string) => api('POST /admin/past-buyers/find', { body: { email } }),
  });
  const email = search.variables ?? '';

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    search.mutate(typed);
  }

  return (
    <TableSection title="Find a Past Buyer">
      <form noValidate onSubmit={submit} className="mb-3 flex max-w-xl items-start gap-2">
        <TextField
          label="Buyer's address"
          type="email"
          autoComplete="off"
          value={typed}
          error={search.error ? messageOf(search.error) : undefined}
          onChange={({ target }) => setTyped(target.value)}
          className="min-w-0 flex-1"
        />
        <Button type="submit" variant="secondary" busy={search.isPending} className="mt-6.5">
          Find
        </Button>
      </form>
      {search.data && (
        <PagedTable
          label="Past sales"
          columns={COLUMNS}
          rows={search.data}
          empty="No imported sale has that address."
        />
      )}
      {search.data?.some(({ owner }) => !owner) && (
        <Button variant="secondary" size="sm" className="mt-3" onClick={() => setIsErasing(true)}>
          Erase This Buyer
        </Button>
      )}
      {isErasing && (
        <DeleteDialog
          name="Past Sales"
          question={`Erase the sales of ${email} that no account has claimed? They will grant nothing, and no later import brings them back.`}
          failure="Failed to erase the sales"
          remove={() => api('POST /admin/past-buyers/erase', { body: { email } })}
          onDeleted={({ erased }) => {
            toastSuccess(`${countOf(erased, 'sale')} erased`);
            search.mutate(email);
          }}
          onClose={() => setIsErasing(false)}
        />
      )}
    </TableSection>
  );
}
