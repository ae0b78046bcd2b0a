import * as z from 'zod/mini';
import { currencies, formatMoney } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { dispute, type DisputeStatus } from '#domain/payments/dispute.ts';
import type { Letter } from '../../platform/mail/letter.ts';
import { inUtc } from './evidence-text.ts';

const disputeTask = z.extend(dispute, {
  to: z.string(),
  order_id: z.uuid(),
  currency: z.enum(currencies),
});

const NEWS: Record<DisputeStatus, { headline: string; text: string }> = {
  open: {
    headline: 'Dispute opened',
    text: "A buyer disputes a payment, so its licences are suspended. The order's page gives you an evidence pack.",
  },
  won: { headline: 'Dispute won', text: 'You keep the money, and the licences work again.' },
  lost: { headline: 'Dispute lost', text: 'The money went back, and the licences are revoked.' },
  settled: {
    headline: 'Dispute settled',
    text: 'The dispute is over. The buyer keeps what has not been refunded.',
  },
};

export function disputeLetter(payload: unknown): Letter {
  const { to, order_id, status, amount, currency, reason, due_at } = disputeTask.parse(payload);
  const deadline =
    status === 'open' && due_at ? [{ label: 'Answer by', value: inUtc(due_at), strong: true }] : [];
  return {
    to,
    subject: `${NEWS[status].headline} on order ${orderNumber(order_id)}`,
    blocks: [
      { text: NEWS[status].text },
      {
        rows: [
          { label: 'Amount', value: formatMoney(amount, currency) },
          { label: 'Reason', value: reason.toLowerCase().replaceAll('_', ' ') },
          ...deadline,
        ],
      },
      { button: 'Open the order', path: `/admin/purchases/${order_id}` },
    ],
  };
}
