import * as z from 'zod/mini';
import { decimalAmount, text, timestamp } from '../api/fields.ts';
import { MAX_CART_ITEMS } from '../cart/lines.ts';
import { refundReasons } from './policy.ts';

/** `sending` has been decided here, and the provider has not confirmed it yet. */
const refundStatuses = ['sending', 'pending', 'succeeded', 'failed'] as const;

export const refund = z.object({
  id: z.uuid(),
  amount: decimalAmount,
  status: z.enum(refundStatuses),
  /** `provider` was made in its dashboard; `duplicate` returns money that was paid twice. */
  origin: z.enum(['seller', 'provider', 'duplicate']),
  /** The order's lines that it ends. Empty for an amount that names none. */
  item_ids: z.array(z.uuid()),
  created_at: timestamp,
});

export const refundRequest = z.object({
  id: z.uuid(),
  status: z.enum(['open', 'approved', 'declined']),
  reason: z.enum(refundReasons),
  message: z.string(),
  item_ids: z.array(z.uuid()),
  /** The seller's answer. */
  response: z.string(),
  created_at: timestamp,
});

/** Left out, it means every line that has not been refunded. */
export const refundedItems = z.optional(
  z
    .array(z.uuid('That script is not part of this order'))
    .check(z.minLength(1, 'Please choose at least one script'), z.maxLength(MAX_CART_ITEMS)),
);

export const refundRequestInput = z
  .object({
    itemIds: refundedItems,
    reason: z.enum(refundReasons, 'Please choose a reason'),
    message: z.optional(text('Message', 2000)),
  })
  .check(
    z.refine((input) => input.reason !== 'not_working' || Boolean(input.message), {
      error: 'Please describe what does not work',
      path: ['message'],
    }),
  );

export type RefundRequestInput = z.output<typeof refundRequestInput>;
