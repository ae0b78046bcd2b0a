import { formatMoney } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import type { Block, Letter, Row } from '../../platform/mail/letter.ts';
import { storedOrder, type StoredOrder } from './stored-order.ts';

function amountRows(order: StoredOrder): Row[] {
  const money = (cents: number) => formatMoney(cents, order.currency);
  const taxLabel = order.reverse_charge ? 'VAT (reverse charge)' : `Tax (${order.tax_rate}%)`;
  return [
    ...order.items.map((item) => ({ label: item.name, value: money(item.net) })),
    ...(order.tax > 0 || order.reverse_charge
      ? [{ label: taxLabel, value: money(order.tax) }]
      : []),
    { label: 'Total', value: `${money(order.total)} ${order.currency}`, strong: true },
  ];
}

export function receiptLetter(payload: unknown): Letter {
  const order = storedOrder.parse(payload);
  if (order.billing_email === null) throw new Error('The order has no address');
  const [invoice] = order.invoices;
  const notes = [
    invoice && `Invoice ${invoice.number} is on the same page.`,
    order.consent_text && `At checkout you agreed: “${order.consent_text}”`,
  ].flatMap((note): Block[] => (note ? [{ note }] : []));
  return {
    to: order.billing_email,
    subject: `Your receipt for order ${orderNumber(order.id)}`,
    blocks: [
      { text: 'Thank you for your order. Your scripts are ready to download.' },
      { rows: amountRows(order) },
      { button: 'Download your scripts', path: `/purchases/${order.id}` },
      ...notes,
    ],
  };
}
