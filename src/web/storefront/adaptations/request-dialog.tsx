import type { ReactElement } from 'react';
import { ADAPTATION_CONSENT } from '#domain/adaptations/adaptation.ts';
import { frameworkNames } from '#domain/resources/platforms.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { messageOf } from '#web/api/api-failure.ts';
import type { RequestState } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { Checkbox, SelectField, TextArea, TextField } from '#web/ui/field.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { Choice } from '../checkout/choice.tsx';
import { BillingFields } from '../checkout/in-page/billing-fields.tsx';
import { NO_PAYMENTS } from '../checkout/ways-to-pay.ts';
import { Totals } from '../orders/amounts.tsx';
import type { AdaptationQuote } from './adaptation-quote.ts';
import { ANOTHER_FRAMEWORK, useRequestForm } from './use-request-form.ts';

const METHODS = {
  card: { label: 'Credit Card', note: "Pay on Stripe's own page." },
  paypal: { label: 'PayPal', note: "Pay on PayPal's own page." },
};

function Price({ pricing }: { pricing: RequestState<AdaptationQuote> }): ReactElement {
  if (pricing.status === 'done') return <Totals {...pricing.data} />;
  if (pricing.status === 'loading') return <Skeleton className="h-13" />;
  return (
    <RetryAlert onRetry={pricing.retry}>
      {messageOf(pricing.error, 'The price could not be loaded.')}
    </RetryAlert>
  );
}

interface RequestDialogProps {
  script: { id: string; name: string };
  store: StoreProfile;
  onClose: () => void;
}

export function RequestDialog({ script, store, onClose }: RequestDialogProps): ReactElement {
  const form = useRequestForm(script.id, store);
  const { field, billing, pricing, methods, method, failure } = form;
  const isFree = pricing.status === 'done' && pricing.data.total === 0;

  return (
    <ConfirmDialog
      open
      wide
      title="Request an Adaptation"
      description={`We adapt ${script.name} to your framework, and email you when the file is ready. Until then, you can ask for a refund at any time.`}
      confirmLabel={isFree ? 'Send Request' : 'Continue to Payment'}
      variant="primary"
      busy={form.busy}
      onConfirm={form.onSubmit}
      onCancel={onClose}
    >
      <SelectField label="Framework" {...field('known')}>
        <option value="">Choose a framework</option>
        {Object.values(frameworkNames).map((name) => (
          <option key={name}>{name}</option>
        ))}
        <option value={ANOTHER_FRAMEWORK}>Another framework</option>
      </SelectField>
      {form.needsName && <TextField label="Its name" autoComplete="off" {...field('framework')} />}
      <TextArea
        label="Notes (optional)"
        hint="Its version, your inventory, anything unusual. Leave out passwords and keys."
        rows={3}
        {...field('notes')}
      />
      {!isFree && !method && <Alert>{NO_PAYMENTS}</Alert>}
      {!isFree && method && (
        <>
          <fieldset>
            <legend className="mb-1.5 font-medium">Payment Method</legend>
            <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
              {methods.map((offered) => (
                <Choice
                  key={offered}
                  name="paymentMethod"
                  checked={offered === method}
                  onChange={() => form.chooseMethod(offered)}
                  {...METHODS[offered]}
                />
              ))}
            </div>
          </fieldset>
          <BillingFields checkout={billing} />
        </>
      )}
      {billing.asks.consent && <Checkbox label={ADAPTATION_CONSENT} {...field('consent')} />}
      <div aria-live="polite" className="border-t pt-4">
        <Price pricing={pricing} />
      </div>
      {failure && <Alert tone="danger">{failure.message}</Alert>}
    </ConfirmDialog>
  );
}
