import * as z from 'zod/mini';
import { formatMoney } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { savingsOf } from '#domain/orders/savings.ts';
import type { Block, Letter, Row } from '../../platform/mail/letter.ts';
import { storedOrder, type StoredOrder } from './stored-order.ts';

const receipt = z.extend(storedOrder, {
  keys: z.array(z.object({ name: z.string(), key: z.string() })),
});

const WORDING = {
  script: { next: 'Your scripts are ready to download.', button: 'Download your scripts' },
  adaptation: {
    next: 'We will email you when your adaptation is ready to download.',
    button: 'View your order',
  },
};

function keyBlocks({ keys }: z.output<typeof receipt>): Block[] {
  if (keys.length === 0) return [];
  return [
    { rows: keys.map(({ name, key }) => ({ label: `Licence key for ${name}`, value: key })) },
    { note: 'Keep your keys private. If one gets out, rotate it in My Purchases.' },
  ];
}

function amountRows(order: StoredOrder): Row[] {
  const money = (cents: number) => formatMoney(cents, order.currency);
  const taxLabel = order.reverse_charge ? 'VAT (reverse charge)' : `Tax (${order.tax_rate}%)`;
  return [
    ...order.items.map((item) => ({ label: item.name, value: money(item.net) })),
    ...(order.tax > 0 || order.reverse_charge
      ? [{ label: taxLabel, value: money(order.tax) }]
      : []),
    { label: 'Total', value: `${money(order.total)} ${order.currency}`, strong: true },
    ...savingsOf(order.items, order.coupon_code).map(({ label, cents }) => ({
      label,
      value: `${money(cents)} saved`,
    })),
  ];
}

export function receiptLetter(payload: unknown): Letter {
  const order = receipt.parse(payload);
  if (order.billing_email === null) throw new Error('The order has no address');
  const { next, button } = WORDING[order.items[0]?.kind ?? 'script'];
  const [invoice] = order.invoices;
  const notes = [
    invoice && `Invoice ${invoice.number} is on the same page.`,
    order.consent_text && `At checkout you agreed: “${order.consent_text}”`,
  ].flatMap((note): Block[] => (note ? [{ note }] : []));
  return {
    to: order.billing_email,
    subject: `Your receipt for order ${orderNumber(order.id)}`,
    blocks: [
      { text: `Thank you for your order. ${next}` },
      { rows: amountRows(order) },
      { button, path: `/purchases/${order.id}` },
      ...keyBlocks(order),
      ...notes,
    ],
  };
}
