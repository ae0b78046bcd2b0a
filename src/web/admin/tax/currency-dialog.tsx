import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { currencies, type Currency } from '#domain/money/money.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { Checkbox } from '#web/ui/field.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { useScripts } from '../scripts/queries.ts';
import { currencyLabel } from './currency-names.ts';
import { NewPriceFields } from './new-price-fields.tsx';
import { readNewPrice, type TypedPrice } from './new-prices.ts';

export function CurrencyDialog({ onClose }: { onClose: () => void }): ReactElement {
  const store = useStoreProfile();
  const queryClient = useQueryClient();
  const scripts = useScripts();
  const list = useRef<HTMLUListElement>(null);
  const [from] = useState(store.currency);
  const [currency, setCurrency] = useState<Currency>(from === 'USD' ? 'EUR' : 'USD');
  const [edits, setEdits] = useState<ReadonlyMap<string, TypedPrice>>(new Map());
  const [isChecked, setChecked] = useState(false);
  const [attempts, setAttempts] = useState(0);

  // Prices that another screen loaded earlier may be out of date.
  const loaded = scripts.isFetchedAfterMount ? scripts.data : undefined;
  const entries = loaded?.map((script) => readNewPrice(script, edits.get(script.id)));
  const prices = entries?.flatMap(({ confirmed }) => confirmed ?? []) ?? [];
  const change = useWrite(() => apiReply('PUT /admin/currency', { body: { currency, prices } }));

  useEffect(() => list.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus(), [attempts]);

  function confirm(): void {
    setAttempts(attempts + 1);
    if (!entries) void scripts.refetch();
    if (!isChecked || prices.length !== entries?.length) return;
    change.mutate(undefined, {
      onSuccess({ message }) {
        // The CDN goes on serving the old profile for a few seconds.
        queryClient.setQueryData(['store'], { ...store, currency });
        toastSuccess(message);
        onClose();
      },
      // A script that was added meanwhile joins the list, and must be checked too.
      onError() {
        setChecked(false);
        void scripts.refetch();
      },
    });
  }

  const failure = change.error ?? scripts.error;
  return (
    <ConfirmDialog
      open
      title="Change the Currency"
      description="Nothing is converted, so set each price yourself. Past orders keep their currency, and open checkouts expire. Bundles, adaptations, and coupons with an amount or a minimum are paused until you save them again."
      confirmLabel={`Sell in ${currency}`}
      variant="primary"
      busy={change.isPending}
      onConfirm={confirm}
      onCancel={onClose}
    >
      <ChoiceField
        label="New currency"
        choices={currencies
          .filter((value) => value !== from)
          .map((value) => ({ value, label: currencyLabel(value) }))}
        value={currency}
        onChange={(value) => {
          setCurrency(value);
          setChecked(false);
        }}
      />
      {!entries && !failure && <Skeleton className="h-[40dvh]" />}
      <ul
        ref={list}
        aria-label="Prices"
        className="max-h-[40dvh] divide-y overflow-y-auto rounded-lg border empty:hidden"
      >
        {entries?.map((entry) => (
          <NewPriceFields
            key={entry.script.id}
            entry={entry}
            from={from}
            to={currency}
            showProblems={attempts > 0}
            onChange={(typed) => setEdits(new Map(edits).set(entry.script.id, typed))}
          />
        ))}
      </ul>
      <Checkbox
        label={`I have checked every script's price in ${currency}`}
        checked={isChecked}
        onChange={({ target }) => setChecked(target.checked)}
        error={attempts > 0 && !isChecked ? 'Please confirm the prices first' : undefined}
      />
      {failure && (
        <Alert tone="danger">{messageOf(failure, 'The currency could not be changed')}</Alert>
      )}
    </ConfirmDialog>
  );
}
