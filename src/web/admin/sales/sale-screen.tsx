import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { StoreSale } from '#domain/sales/store-sale.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { SaleForm } from './sale-form.tsx';

export function SaleScreen(): ReactElement {
  const sale = useQuery({ queryKey: ['sale'], queryFn: () => api('GET /admin/sale') });
  return (
    <>
      <PageHeader
        title="Store Sale"
        description="A percentage off every script, with no code to type."
      />
      <div className="max-w-3xl space-y-4">
        {sale.isPending && <Skeleton className="h-72 rounded-xl" />}
        {sale.isLoadingError && (
          <LoadFailure
            title="Failed to load the sale"
            detail={messageOf(sale.error)}
            onRetry={sale.refetch}
          />
        )}
        {sale.data && <CurrentSale sale={sale.data} now={sale.dataUpdatedAt} />}
        {sale.data !== undefined && <SaleForm key={JSON.stringify(sale.data)} sale={sale.data} />}
      </div>
    </>
  );
}

function CurrentSale({ sale, now }: { sale: StoreSale; now: number }): ReactElement {
  const { percent, starts_at, ends_at } = sale;
  const isPlanned = starts_at !== null && Date.parse(starts_at) > now;
  const ending = useWrite(async () => {
    await api('DELETE /admin/sale');
    toastSuccess(isPlanned ? 'Sale cancelled' : 'Sale ended');
  });
  const onError = (error: Error): void => toastFailure(error, 'Failed to end the sale');

  return (
    <Alert
      tone={isPlanned ? 'info' : 'success'}
      title={
        isPlanned
          ? `${percent}% off every script from ${formatDateTime(starts_at)}`
          : `Every script is ${percent}% off`
      }
      action={
        <Button
          variant="secondary"
          size="sm"
          busy={ending.isPending}
          onClick={() => ending.mutate(undefined, { onError })}
        >
          {isPlanned ? 'Cancel Sale' : 'End Sale'}
        </Button>
      }
    >
      {ends_at ? `It ends on ${formatDateTime(ends_at)}.` : 'It runs until you end it.'}
    </Alert>
  );
}
