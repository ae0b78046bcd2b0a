import { type ReactElement, type SubmitEvent, useState } from 'react';
import type { AdaptationSettings } from '#domain/adaptations/adaptation.ts';
import { formatMoney, toCents } from '#domain/money/money.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { useAdaptationSettings } from './queries.ts';

function OfferForm({ saved }: { saved: AdaptationSettings }): ReactElement {
  const { currency } = useStoreProfile();
  const [isEnabled, setEnabled] = useState(saved.is_enabled);
  // A price in another currency is not carried over, or it would be confirmed unread.
  const [price, setPrice] = useState(saved.currency === currency ? saved.price.toFixed(2) : '');
  const save = useWrite(() =>
    apiReply('PUT /admin/adaptation-settings', {
      body: { is_enabled: isEnabled, price, currency },
    }),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    save.mutate(undefined, { onSuccess: ({ message }) => toastSuccess(message) });
  }

  return (
    <form noValidate onSubmit={submit} className="space-y-4">
      {saved.is_paused && (
        <Alert tone="warning" title="Adaptations are paused">
          They cost {formatMoney(toCents(saved.price), saved.currency)}, and the store now sells in{' '}
          {currency}. Set their price to offer them again.
        </Alert>
      )}
      <Checkbox
        label="Offer adaptations"
        hint="Owners request one from My Purchases. Those already paid for stay here."
        checked={isEnabled}
        onChange={({ target }) => setEnabled(target.checked)}
      />
      <TextField
        label={`Price per script (${currency})`}
        hint="0 makes it free."
        inputMode="decimal"
        autoComplete="off"
        value={price}
        error={save.error ? messageOf(save.error) : undefined}
        onChange={({ target }) => {
          setPrice(target.value);
          save.reset();
        }}
      />
      <Button type="submit" variant="secondary" busy={save.isPending}>
        Save Offer
      </Button>
    </form>
  );
}

export function OfferSettings(): ReactElement {
  const { data, error, isPending, isLoadingError, refetch } = useAdaptationSettings();
  return (
    <Panel title="Your Offer">
      {isPending && <Skeleton className="h-52" />}
      {isLoadingError && (
        <LoadFailure title="Failed to load the offer" detail={messageOf(error)} onRetry={refetch} />
      )}
      {data && <OfferForm saved={data} />}
    </Panel>
  );
}
