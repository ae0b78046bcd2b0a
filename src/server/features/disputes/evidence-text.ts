import * as z from 'zod/mini';
import { formatMoney } from '#domain/money/money.ts';
import { dispute } from '#domain/payments/dispute.ts';
import { storedAdminOrder } from '../orders/stored-admin-order.ts';
import { storedSettings } from '../store/settings.ts';

const download = z.object({
  name: z.string(),
  version: z.string(),
  ip_address: z.nullable(z.string()),
  created_at: z.string(),
});

export const evidenceRecords = z.object({
  settings: storedSettings,
  dispute,
  order: storedAdminOrder,
  downloads: z.array(download),
});

export type EvidenceRecords = z.output<typeof evidenceRecords>;

export type EvidenceText = Record<
  | 'Receipt'
  | 'Buyer'
  | 'Accepted terms'
  | 'Consent to immediate delivery'
  | 'Refund requests'
  | 'Downloads',
  string
>;

export const inUtc = (moment: string): string => `${moment.slice(0, 19).replace('T', ' ')} UTC`;

const lines = (entries: (string | null | false)[], otherwise = ''): string =>
  entries.filter(Boolean).join('\n') || otherwise;

/** Only what the store recorded, by heading. A bank reads this, so nothing is assumed. */
export function evidenceText({ order, downloads }: EvidenceRecords, siteUrl: string): EvidenceText {
  const money = (cents: number) => `${formatMoney(cents, order.currency)} ${order.currency}`;
  const [paid] = order.payments;
  return {
    Receipt: lines([
      `Order ${order.id}`,
      order.paid_at && `Paid ${inUtc(order.paid_at)}, transaction ${paid?.charge_ref ?? ''}`,
      ...order.items.map((item) => `${item.name}: ${money(item.net + item.tax)}`),
      ...order.items.map(({ delivered_at }) => delivered_at && `Delivered ${inUtc(delivered_at)}`),
      `Total: ${money(order.total)}, of which tax ${money(order.tax)}`,
      ...order.invoices.map(({ number, issued_at }) => `${number}, issued ${inUtc(issued_at)}`),
    ]),
    Buyer: lines(
      [
        order.billing_name,
        order.billing_email,
        order.billing_address,
        order.ip_address && `Ordered from IP address ${order.ip_address}`,
      ],
      'The buyer has erased their account.',
    ),
    'Accepted terms': lines([
      order.user &&
        `The account ${order.user.email} was registered ${inUtc(order.user.created_at)}.`,
      `The registration form requires accepting the Terms of Service: ${siteUrl}/terms`,
      `The refund policy is linked from every page: ${siteUrl}/refund-policy`,
    ]),
    'Consent to immediate delivery': lines(
      [order.consented_at && `Ticked ${inUtc(order.consented_at)}:`, order.consent_text],
      'None was recorded for this order.',
    ),
    'Refund requests': lines(
      order.refund_requests.map(
        ({ created_at, status, response }) => `${inUtc(created_at)}: ${status}. ${response}`,
      ),
      'The buyer did not ask the store for a refund.',
    ),
    Downloads: lines(
      [
        ...downloads.map(
          (entry) =>
            `${inUtc(entry.created_at)}, from ${entry.ip_address ?? 'an unknown address'}: ${entry.name} ${entry.version}`,
        ),
        // The downloads of an adaptation, and what is kept of those of an erased buyer.
        ...order.events.map(
          ({ event, created_at, detail: { ip_address: ip, note } }) =>
            event === 'downloaded' &&
            `${inUtc(created_at)}${ip ? `, from ${ip}` : ''}: ${note ?? ''}`,
        ),
      ],
      'No download was recorded.',
    ),
  };
}
