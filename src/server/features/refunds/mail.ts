import * as z from 'zod/mini';
import { formatMoney } from '#domain/money/money.ts';
import { isAdaptation } from '#domain/adaptations/is-adaptation.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { refundRequest } from '#domain/refunds/refund.ts';
import type { Letter } from '../../platform/mail/letter.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';

const addressed = { to: z.string(), order_id: z.uuid() };
const requestedTask = z.extend(refundRequest, addressed);
const declinedTask = z.object({ ...addressed, response: z.string() });
const madeTask = z.object({ order: storedOrder, refund_id: z.uuid() });

const REASONS = {
  changed_mind:
    'They asked before delivery or within 24 hours of it, so your policy needs no reason.',
  not_working: 'They say that it does not work.',
};

export function refundRequestedLetter(payload: unknown): Letter {
  const { to, order_id, reason, message } = requestedTask.parse(payload);
  return {
    to,
    subject: `Refund requested for order ${orderNumber(order_id)}`,
    blocks: [
      { text: `A buyer is asking for a refund. ${REASONS[reason]}` },
      ...(message ? [{ quote: message }] : []),
      { button: 'Approve or decline', path: `/admin/purchases/${order_id}` },
    ],
  };
}

export function refundDeclinedLetter(payload: unknown): Letter {
  const { to, order_id, response } = declinedTask.parse(payload);
  return {
    to,
    subject: `Your refund request for order ${orderNumber(order_id)} was declined`,
    blocks: [
      { text: 'We looked at your request, and have declined it:' },
      { quote: response },
      { button: 'View your order', path: `/purchases/${order_id}` },
    ],
  };
}

function whatEnded(items: StoredOrder['items']): string | null {
  if (items.length === 0) return null;
  return isAdaptation({ items })
    ? 'This ends the adaptation. Your licence for the script itself is not affected.'
    : `Your licence for ${items.map(({ name }) => name).join(', ')} has ended.`;
}

export function refundMadeLetter(payload: unknown): Letter {
  const { order, refund_id } = madeTask.parse(payload);
  const refund = order.refunds.find(({ id }) => id === refund_id);
  if (!refund || order.billing_email === null) throw new Error('The refund has no recipient');
  const consequence =
    refund.origin === 'duplicate'
      ? 'You had paid twice for the same thing, and you keep what you bought.'
      : whatEnded(order.items.filter(({ id }) => refund.item_ids.includes(id)));
  return {
    to: order.billing_email,
    subject: `Your refund for order ${orderNumber(order.id)}`,
    blocks: [
      {
        text: `We have refunded ${formatMoney(refund.amount, order.currency)} to the way you paid. It can take up to ten days to show.`,
      },
      ...(consequence ? [{ text: consequence }] : []),
      { button: 'View your order', path: `/purchases/${order.id}` },
    ],
  };
}
