import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { decimalAmount, noData, requiredText, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';
import { refundRequest } from '../refunds/refund.ts';
import { alertKinds } from './alerts.ts';
import { dispute } from './dispute.ts';

const alert = z.object({
  id: z.uuid(),
  kind: z.enum(alertKinds),
  detail: z.string(),
  order_id: z.nullable(z.uuid()),
  times: z.int(),
  last_seen_at: timestamp,
});

const ofOrder = { order_id: z.uuid(), email: z.nullable(z.string()), currency: z.enum(currencies) };

export const attention = z.object({
  refundRequests: z.array(z.extend(refundRequest, ofOrder)),
  disputes: z.array(z.extend(dispute, ofOrder)),
  alerts: z.array(alert),
});

const price = decimalAmount.check(z.gte(0, 'Please enter a valid price'));

export const paymentEndpoints = {
  'POST /webhooks/stripe': {
    summary: "Take one of Stripe's signed events",
    access: 'public',
    accepts: 'raw',
    reply: noData,
  },
  'POST /webhooks/paypal': {
    summary: "Take one of PayPal's signed events",
    access: 'public',
    accepts: 'raw',
    reply: noData,
  },
  'GET /admin/attention': {
    summary: 'Open refund requests, open disputes and payment alerts',
    access: 'admin',
    reply: attention,
  },
  'DELETE /admin/alerts/{id}': { summary: 'Dismiss an alert', access: 'admin', reply: noData },
  'GET /admin/disputes/{id}/evidence': {
    summary: 'The evidence pack: terms, consent, receipt and every download',
    access: 'admin',
    file: 'application/pdf',
    reply: noData,
  },
  'POST /admin/disputes/{id}/evidence': {
    summary: 'Stage the evidence at Stripe, for the seller to submit there; PayPal takes none',
    access: 'admin',
    reply: z.object({ staged: z.boolean() }),
  },
  'PUT /admin/currency': {
    summary: "Change the store's currency, confirming every script's price; open checkouts expire",
    access: 'admin',
    body: z.object({
      currency: z.enum(currencies, `Currency must be one of ${currencies.join(', ')}`),
      prices: z
        .array(
          z.object({ id: requiredText('Script id', 100), price, sale_price: z.nullable(price) }),
        )
        .check(z.maxLength(10_000)),
    }),
    reply: noData,
  },
} as const satisfies EndpointTable;
