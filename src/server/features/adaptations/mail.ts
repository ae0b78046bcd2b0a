import * as z from 'zod/mini';
import { orderNumber } from '#domain/orders/order-number.ts';
import type { Block, Letter } from '../../platform/mail/letter.ts';

const about = { to: z.string(), order_id: z.uuid(), name: z.string() };
const requestedTask = z.object({ ...about, notes: z.string() });
const deliveredTask = z.object({ ...about, message: z.string(), is_corrected: z.boolean() });
const declinedTask = z.object({ ...about, reason: z.string(), is_paid: z.boolean() });

const quoted = (quote: string): Block[] => (quote ? [{ quote }] : []);

export function adaptationRequestedLetter(payload: unknown): Letter {
  const { to, order_id, name, notes } = requestedTask.parse(payload);
  return {
    to,
    subject: `Adaptation requested in order ${orderNumber(order_id)}`,
    blocks: [
      { text: `A buyer has ordered this, and is waiting for it: ${name}.` },
      ...quoted(notes),
      { button: 'Deliver or decline', path: '/admin/adaptations' },
    ],
  };
}

export function adaptationDeliveredLetter(payload: unknown): Letter {
  const { to, order_id, name, message, is_corrected } = deliveredTask.parse(payload);
  return {
    to,
    subject: is_corrected ? 'Your adaptation has been corrected' : 'Your adaptation is ready',
    blocks: [
      { text: `${name}: ${is_corrected ? 'a corrected' : 'your'} file is ready to download.` },
      ...quoted(message),
      { button: 'Download your adaptation', path: `/purchases/${order_id}` },
    ],
  };
}

export function adaptationDeclinedLetter(payload: unknown): Letter {
  const { to, order_id, name, reason, is_paid } = declinedTask.parse(payload);
  return {
    to,
    subject: 'Your adaptation was declined',
    blocks: [
      { text: `${name}: we looked at your request, and have declined it.` },
      { quote: reason },
      ...(is_paid ? [{ text: 'We are refunding it, and will email you when that is done.' }] : []),
      { button: 'View your order', path: `/purchases/${order_id}` },
    ],
  };
}
