import * as z from 'zod/mini';
import { decimalAmount, timestamp } from '../api/fields.ts';

/** `settled` ended with the buyer keeping the scripts, such as after a partial refund. */
export const disputeStatuses = ['open', 'won', 'lost', 'settled'] as const;
export type DisputeStatus = (typeof disputeStatuses)[number];

export const dispute = z.object({
  id: z.uuid(),
  provider: z.enum(['stripe', 'paypal']),
  provider_ref: z.string(),
  status: z.enum(disputeStatuses),
  /** The provider's own code. */
  reason: z.string(),
  amount: decimalAmount,
  /** When the seller's answer is due. */
  due_at: z.nullable(timestamp),
  evidence_staged_at: z.nullable(timestamp),
  created_at: timestamp,
});
