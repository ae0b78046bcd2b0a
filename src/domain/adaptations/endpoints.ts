import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { decimalAmount, noData, requiredText, text } from '../api/fields.ts';
import { filter, pageQuery, pagination } from '../api/paging.ts';
import { quotedTotals } from '../cart/totals.ts';
import { billingInfo } from '../checkout/billing.ts';
import { currencies } from '../money/money.ts';
import { download } from '../orders/endpoints.ts';
import {
  adaptation,
  adaptationQueues,
  adaptationSettings,
  adminAdaptation,
  MAX_NOTE_LENGTH,
  requestFields,
} from './adaptation.ts';

const adaptationRequest = z.object({
  framework: requestFields.framework,
  notes: z.optional(requestFields.notes),
  /** Card, unless it says otherwise. */
  paymentMethod: z.optional(z.enum(['card', 'paypal'], 'paymentMethod must be card or paypal')),
  /** The total that the buyer was shown. A higher one is refused with `price_changed`. */
  expectedTotal: z.optional(decimalAmount),
  expectedCurrency: z.optional(z.enum(currencies, 'expectedCurrency is not a supported currency')),
  billingInfo: z.optional(billingInfo),
  consent: z.optional(z.boolean()),
});

export type AdaptationRequest = z.output<typeof adaptationRequest>;

export const adaptationEndpoints = {
  'GET /user/adaptations': {
    summary: "List the user's adaptations, newest first, with the price of another",
    access: 'user',
    /** `price` is null while none is offered. */
    reply: z.object({ price: z.nullable(decimalAmount), adaptations: z.array(adaptation) }),
  },
  'POST /user/scripts/{id}/adaptations/quote': {
    summary: 'Price the adaptation of a script that the user owns, with tax',
    access: 'user',
    body: z.object({ billingInfo: z.optional(billingInfo) }),
    reply: quotedTotals,
  },
  'POST /user/scripts/{id}/adaptations': {
    summary: 'Order the adaptation of an owned script; repeating it never makes a second charge',
    access: 'user',
    body: adaptationRequest,
    /** As for a cart: `url` is the provider's page, and a free order has none. */
    reply: z.object({ orderId: z.uuid(), sessionId: z.string(), url: z.optional(z.string()) }),
  },
  'DELETE /user/adaptations/{id}': {
    summary: 'Drop a request that has not been paid for',
    access: 'user',
    reply: noData,
  },
  'GET /download/adaptation/{id}': {
    summary: 'Download an adaptation that was delivered to the user',
    access: 'user',
    reply: download,
  },
  'GET /admin/adaptations': {
    summary: 'List paid adaptations: those waiting from the oldest, the others from the newest',
    access: 'admin',
    query: z.object({
      status: filter(z.enum(adaptationQueues), 'status must be waiting, delivered or closed'),
      ...pageQuery,
    }),
    reply: z.object({ adaptations: z.array(adminAdaptation), pagination }),
  },
  'POST /admin/adaptations/{id}/deliver': {
    summary: 'Deliver a staged upload to the buyer, in place of any earlier file',
    access: 'admin',
    body: z.object({
      upload: z.uuid('The file has not been uploaded. Upload it again.'),
      message: z.optional(text('Message', MAX_NOTE_LENGTH)),
    }),
    reply: adminAdaptation,
  },
  'POST /admin/adaptations/{id}/decline': {
    summary: 'Decline a waiting adaptation, and refund it',
    access: 'admin',
    body: z.object({
      reason: requiredText('Reason', MAX_NOTE_LENGTH, 'Please tell the buyer why'),
    }),
    reply: adminAdaptation,
  },
  'GET /admin/adaptation-settings': {
    summary: 'Read whether adaptations are offered, and their price',
    access: 'admin',
    reply: adaptationSettings,
  },
  'PUT /admin/adaptation-settings': {
    summary: "Offer adaptations or stop, and set their price in the store's currency",
    access: 'admin',
    body: z.object({
      is_enabled: z.boolean('is_enabled must be true or false'),
      price: z.union([z.number(), text('Price', 30)], 'Please enter a valid price'),
      currency: z.enum(currencies, "currency must be the store's currency"),
    }),
    reply: adaptationSettings,
  },
} as const satisfies EndpointTable;
