import { formatMoney } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import type { Letter } from '../../platform/mail/letter.ts';
import { storedOrder } from './stored-order.ts';

export function receiptLetter(payload: unknown): Letter {
  const order = storedOrder.parse(payload);
  if (order.billing_email === null) throw new Error('The order has no address');
  const money = (cents: number) => formatMoney(cents, order.currency);
  return {
    to: order.billing_email,
    subject: `Your receipt for order ${orderNumber(order.id)}`,
    blocks: [
      { text: 'Thank you for your order. Your scripts are ready to download.' },
      {
        rows: [
          ...order.items.map((item) => ({ label: item.name, value: money(item.price) })),
          { label: 'Total', value: `${money(order.total)} ${order.currency}`, strong: true },
        ],
      },
      { button: 'Download your scripts', path: `/purchases/${order.id}` },
    ],
  };
}
