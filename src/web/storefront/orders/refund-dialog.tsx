import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { isAdaptation } from '#domain/adaptations/is-adaptation.ts';
import { formatMoney, sumCents, toCents } from '#domain/money/money.ts';
import type { Purchase } from '#domain/orders/order.ts';
import { refundDeadline, type RefundReason, refundReasons } from '#domain/refunds/policy.ts';
import { refundRequestInput } from '#domain/refunds/refund.ts';
import { api } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { Checkbox, TextArea } from '#web/ui/field.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { notify } from '#web/ui/notify.ts';
import { Choice } from '../checkout/choice.tsx';
import { Amount } from './amounts.tsx';
import { REASON_NAMES, type RefundOptions } from './refund-options.ts';

const WINDOWS: Record<RefundReason, string> = { changed_mind: '24 hours', not_working: '14 days' };

function reasonNote({ deliveredAt, reasons }: RefundOptions, reason: RefundReason): string {
  if (deliveredAt === null) {
    return reasons.includes(reason) ? 'At any time before delivery.' : 'It has not been delivered.';
  }
  const deadline = formatDateTime(refundDeadline(deliveredAt, reason));
  return reasons.includes(reason)
    ? `Within ${WINDOWS[reason]}: until ${deadline}.`
    : `The ${WINDOWS[reason]} for this ended on ${deadline}.`;
}

interface RefundDialogProps {
  order: Purchase;
  options: RefundOptions;
  onSent: () => void;
  onClose: () => void;
}

export function RefundDialog({ order, options, onSent, onClose }: RefundDialogProps): ReactElement {
  const { items, reasons } = options;
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: refundRequestInput,
    defaultValues: { itemIds: items.map(({ id }) => id), reason: reasons[0], message: '' },
    async submit(body) {
      await api('POST /user/purchases/{id}/refund-request', { params: { id: order.id }, body });
      notify('success', 'Your refund request has been sent.');
      onSent();
    },
    fallback: 'Your request could not be sent. Please try again.',
  });
  const scripts = useController({ control: form.control, name: 'itemIds' });
  const { field: reason } = useController({ control: form.control, name: 'reason' });
  const chosen = scripts.field.value ?? [];
  const asked = sumCents(
    items.filter(({ id }) => chosen.includes(id)).map((i) => toCents(i.total)),
  );
  const amount = Math.min(asked, toCents(order.refundable_amount));
  const ended = isAdaptation(order)
    ? 'the adaptation, but not your script'
    : "the script's licence";

  function toggle(id: string): void {
    scripts.field.onChange(chosen.includes(id) ? chosen.filter((c) => c !== id) : [...chosen, id]);
    form.clearErrors('itemIds');
  }

  return (
    <ConfirmDialog
      open
      title="Request a Refund"
      description={`The seller answers by email. A refund goes back the way you paid, and ends ${ended}.`}
      confirmLabel="Send Request"
      variant="primary"
      busy={busy}
      onConfirm={onSubmit}
      onCancel={onClose}
    >
      <fieldset className="space-y-1">
        <legend className="mb-1.5 font-medium">
          {isAdaptation(order) ? 'Adaptation' : 'Scripts'} to refund
        </legend>
        {items.map(({ id, total, package: script }) => (
          <div key={id} className="flex items-center justify-between gap-4">
            <Checkbox
              label={script.name}
              checked={chosen.includes(id)}
              onChange={() => toggle(id)}
            />
            <Amount value={total} currency={order.currency} />
          </div>
        ))}
        {scripts.fieldState.error && (
          <p role="alert" className="text-danger">
            {scripts.fieldState.error.message}
          </p>
        )}
        <p aria-live="polite" className="mt-2 flex justify-between border-t pt-2 font-semibold">
          Refund <span className="tabular-nums">{formatMoney(amount, order.currency)}</span>
        </p>
      </fieldset>
      <fieldset className="space-y-2">
        <legend className="mb-1.5 font-medium">Reason</legend>
        {refundReasons.map((value) => (
          <Choice
            key={value}
            name={reason.name}
            label={REASON_NAMES[value]}
            note={reasonNote(options, value)}
            checked={reason.value === value}
            disabled={!reasons.includes(value)}
            onChange={() => {
              reason.onChange(value);
              form.clearErrors('message');
            }}
          />
        ))}
      </fieldset>
      <TextArea
        label={reason.value === 'not_working' ? 'What does not work?' : 'Message (optional)'}
        rows={3}
        {...field('message')}
      />
      {failure && <Alert tone="danger">{failure.message}</Alert>}
    </ConfirmDialog>
  );
}
