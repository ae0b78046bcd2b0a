import * as z from 'zod/mini';
import { decimalAmount, requiredText, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';
import { parseAmount } from '../money/parse-amount.ts';
import { MAX_CODE_LENGTH, normaliseCode } from './code.ts';

const couponScopes = ['store', 'category', 'scripts'] as const;

/**
 * `held`: every use that is left is in a checkout.
 * `other_currency`: its amount or minimum dates from before a change of currency.
 */
const couponStates = [
  'active',
  'scheduled',
  'expired',
  'held',
  'used_up',
  'off',
  'other_currency',
] as const;

const MAX_USES = 1_000_000;
const MAX_SCRIPTS = 1000;

function wholeNumber(label: string, max: number): z.ZodMiniNumberFormat {
  // Worded only when needed: a process's first formatted number loads the locale data.
  const range = {
    error: () => `${label} must be a whole number from 1 to ${max.toLocaleString('en-US')}`,
  };
  return z.int(range).check(z.gte(1, range), z.lte(max, range));
}

/** A number, or text as people type a price. It comes out in cents. */
function typedAmount(message: string, least: number): z.ZodMiniType<number, string | number> {
  return z.pipe(
    z.pipe(z.union([z.number(), z.string()], message), z.transform(parseAmount)),
    z.int(message).check(z.gte(least, message)),
  );
}

const moment = z.nullish(
  z.iso.datetime({ offset: true, error: 'Please enter a valid date and time' }),
);

export const couponInput = z
  .object({
    code: requiredText('Code', 2 * MAX_CODE_LENGTH).check(
      z.overwrite(normaliseCode),
      z.regex(
        new RegExp(`^[A-Z0-9_-]{3,${MAX_CODE_LENGTH}}$`),
        `A code has 3 to ${MAX_CODE_LENGTH} letters from A to Z, digits, hyphens or underscores`,
      ),
    ),
    /** Exactly one of `percent` and `amount`. */
    percent: z.nullish(wholeNumber('The percentage', 100)),
    amount: z.nullish(typedAmount('Please enter an amount above zero, such as 5.00', 1)),
    minimum: z.nullish(typedAmount('Please enter a minimum such as 20.00', 0)),
    /** It must be said, so that a slip cannot widen a coupon. */
    scope: z.enum(couponScopes, 'scope must be store, category or scripts'),
    category_id: z.nullish(z.uuid('Please choose a category')),
    script_ids: z.nullish(
      z
        .array(requiredText('A script id', 200), 'script_ids must be a list')
        .check(z.maxLength(MAX_SCRIPTS, `Choose at most ${MAX_SCRIPTS} scripts`)),
    ),
    starts_at: moment,
    ends_at: moment,
    max_uses: z.nullish(wholeNumber('The limit', MAX_USES)),
    max_uses_per_buyer: z.nullish(wholeNumber('The limit', MAX_USES)),
    /** The currency that the editor showed. The save is refused if the store has another. */
    expected_currency: z.optional(z.enum(currencies)),
  })
  .check(
    z.refine(({ percent, amount }) => Boolean(percent) !== Boolean(amount), {
      path: ['percent'],
      error: 'Give either a percentage or an amount',
    }),
    z.refine(({ scope, category_id }) => scope !== 'category' || Boolean(category_id), {
      path: ['category_id'],
      error: 'Please choose a category',
    }),
    z.refine(({ scope, script_ids }) => scope !== 'scripts' || Boolean(script_ids?.length), {
      path: ['script_ids'],
      error: 'Choose at least one script',
    }),
    z.refine(
      ({ starts_at: start, ends_at: end }) => !start || !end || Date.parse(start) < Date.parse(end),
      {
        path: ['ends_at'],
        error: 'The end must come after the start',
      },
    ),
  );

export type CouponInput = z.output<typeof couponInput>;

export const adminCoupon = z.object({
  id: z.uuid(),
  code: z.string(),
  percent: z.nullable(z.int()),
  amount: z.nullable(decimalAmount),
  minimum: decimalAmount,
  currency: z.enum(currencies),
  scope: z.enum(couponScopes),
  /** Null too once the category is deleted, and the coupon then covers nothing. */
  category_id: z.nullable(z.uuid()),
  category_name: z.nullable(z.string()),
  script_ids: z.array(z.string()),
  starts_at: z.nullable(timestamp),
  ends_at: z.nullable(timestamp),
  max_uses: z.nullable(z.int()),
  max_uses_per_buyer: z.nullable(z.int()),
  is_active: z.boolean(),
  state: z.enum(couponStates),
  /** Orders that were paid, or whose payment is clearing. A refund does not give a use back. */
  uses: z.int(),
  /** Checkouts that can still be paid. */
  held: z.int(),
  /** One entry for each currency that it was used in, net of refunds and lost disputes. */
  results: z.array(
    z.object({ currency: z.enum(currencies), discount: decimalAmount, revenue: decimalAmount }),
  ),
});

export type AdminCoupon = z.output<typeof adminCoupon>;
