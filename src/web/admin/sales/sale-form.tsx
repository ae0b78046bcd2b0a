import { type ReactElement, type SubmitEvent, useState } from 'react';
import type { StoreSale } from '#domain/sales/store-sale.ts';
import { ApiFailure } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { toLocalTime, toMoment } from '../kit/local-time.ts';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';

export function SaleForm({ sale }: { sale: StoreSale | null }): ReactElement {
  const [values, setValues] = useState({
    percent: sale ? String(sale.percent) : '',
    starts_at: toLocalTime(sale?.starts_at ?? null),
    ends_at: toLocalTime(sale?.ends_at ?? null),
  });
  const save = useWrite(async () => {
    const body = {
      percent: Number(values.percent.replace('%', '')),
      starts_at: toMoment(values.starts_at),
      ends_at: toMoment(values.ends_at),
    };
    await api('PUT /admin/sale', { body });
    toastSuccess('Sale saved');
  });
  const errors = save.error instanceof ApiFailure ? save.error.fields : {};
  const zone = `${Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ')} time.`;
  const title = sale ? 'Change the Sale' : 'New Sale';
  const firstAction = values.starts_at ? 'Schedule Sale' : 'Start Sale';

  function change(edit: Partial<typeof values>): void {
    setValues({ ...values, ...edit });
    if (save.error) save.reset();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    save.mutate(undefined, { onError: (error) => toastFailure(error, 'Failed to save the sale') });
  }

  // The browser's own checks stay on: a half-typed date reads as empty, and would mean "at once".
  return (
    <Panel
      title={title}
      description="It covers scripts that you add meanwhile. A script's own sale stays as it is, and buyers get whichever price is lower."
    >
      <form aria-label={title} onSubmit={submit}>
        <div className="grid grid-cols-1 gap-4 md:grid-cols-[8rem_1fr_1fr]">
          <TextField
            label="Discount (%)"
            required
            inputMode="numeric"
            autoComplete="off"
            value={values.percent}
            error={errors.percent}
            onChange={({ target }) => change({ percent: target.value })}
          />
          <TextField
            label="Start (optional)"
            type="datetime-local"
            max="9999-12-31T00:00"
            hint={`${zone} Empty starts it at once.`}
            value={values.starts_at}
            error={errors.starts_at}
            onChange={({ target }) => change({ starts_at: target.value })}
          />
          <TextField
            label="End (optional)"
            type="datetime-local"
            max="9999-12-31T00:00"
            hint={`${zone} Empty keeps it running.`}
            value={values.ends_at}
            error={errors.ends_at}
            onChange={({ target }) => change({ ends_at: target.value })}
          />
        </div>
        <div className="mt-5 flex justify-end">
          <Button type="submit" busy={save.isPending}>
            {sale ? 'Save Changes' : firstAction}
          </Button>
        </div>
      </form>
    </Panel>
  );
}
