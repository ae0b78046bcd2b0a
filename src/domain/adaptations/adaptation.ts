import * as z from 'zod/mini';
import { decimalAmount, requiredText, text, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';

/** Worked out from how its order stands. `dropped` was never paid for. */
const adaptationStates = [
  'awaiting_payment',
  'payment_pending',
  'dropped',
  'waiting',
  'delivered',
  'declined',
  'refunded',
] as const;
export type AdaptationState = (typeof adaptationStates)[number];

export const adaptationQueues = ['waiting', 'delivered', 'closed'] as const;
export type AdaptationQueue = (typeof adaptationQueues)[number];

export const MAX_NOTE_LENGTH = 2000;

/** Takes the place of the consent that a script's buyer gives, since the file comes later. */
export const ADAPTATION_CONSENT =
  'I want work on my adaptation to begin at once, and I understand that I lose my legal right of withdrawal when it is delivered.';

export const requestFields = {
  /** It becomes part of the line's name, on the invoice and at the payment provider. */
  framework: requiredText('Framework', 40, 'Please name the framework').check(
    z.regex(/^\P{C}*$/u, 'The name of a framework must be one line of text'),
    z.regex(/[\p{L}\p{N}]/u, 'Please name the framework'),
  ),
  notes: text('Notes', MAX_NOTE_LENGTH),
};

export const adaptation = z.object({
  /** Also the id of its order's one line. */
  id: z.uuid(),
  order_id: z.uuid(),
  script_id: z.string(),
  name: z.string(),
  framework: z.string(),
  notes: z.string(),
  state: z.enum(adaptationStates),
  /** What keeps it from being delivered or downloaded, whatever its state. */
  hold: z.nullable(z.enum(['disputed', 'no_licence'])),
  total: decimalAmount,
  currency: z.enum(currencies),
  created_at: timestamp,
  /** When the present file was delivered. */
  delivered_at: z.nullable(timestamp),
  file_name: z.nullable(z.string()),
  file_size: z.nullable(z.int()),
  /** What the seller wrote with the file. */
  message: z.string(),
  decline_reason: z.nullable(z.string()),
});

export type Adaptation = z.output<typeof adaptation>;

export const adminAdaptation = z.extend(adaptation, {
  /** Null once the buyer is erased. */
  user: z.nullable(z.object({ id: z.uuid(), username: z.string(), email: z.string() })),
  is_refund_requested: z.boolean(),
});

export type AdminAdaptation = z.output<typeof adminAdaptation>;

export const adaptationSettings = z.object({
  is_enabled: z.boolean(),
  price: decimalAmount,
  /** The currency that the price was set in. */
  currency: z.enum(currencies),
  /** The store's currency has changed since, so none is offered until the price is set again. */
  is_paused: z.boolean(),
});

export type AdaptationSettings = z.output<typeof adaptationSettings>;
