import * as z from 'zod/mini';
import type { CouponMisfit, CouponTerms } from '#domain/coupons/apply-coupon.ts';
import { normaliseCode } from '#domain/coupons/code.ts';
import { type CouponRefusal, couponRefusals } from '#domain/coupons/refusals.ts';
import { type Currency, formatMoney } from '#domain/money/money.ts';
import type { Json } from '../../adapters/supabase/database.types.ts';
import type { Visitor } from '../../platform/http/handlers.ts';
import { MINUTES, networkOf } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

const WRONG_CODES = { max: 20, seconds: 10 * MINUTES };

const storedTerms = z.object({
  id: z.uuid(),
  code: z.string(),
  percent: z.nullable(z.int()),
  amount: z.nullable(z.int()),
  minimum: z.int(),
  script_ids: z.nullable(z.array(z.string())),
});

/** What the database says of a code, for one shopper and one cart. */
export const offeredCoupon = z.object({
  terms: z.optional(storedTerms),
  refusal: z.optional(z.object({ code: z.enum(couponRefusals), message: z.string() })),
});

export type Coupon = CouponTerms & { id: string };

/** A code to look up, with the counters that a wrong one is charged to. */
export function couponTry(
  { secrets }: Services,
  typed: string | null | undefined,
  userId: string | undefined,
  visitor: Visitor,
): Json | undefined {
  const code = normaliseCode(typed ?? '');
  if (code === '') return undefined;
  const guessers = [...(userId ? [userId] : []), networkOf(visitor.ip)];
  const limits = guessers.map((guesser) => ({
    ...WRONG_CODES,
    key: secrets.fingerprint('rate limit', `coupon codes of ${guesser}`),
  }));
  return { code, limits };
}

export function toCoupon(stored: z.output<typeof storedTerms>): Coupon {
  const { id, code, percent, amount, minimum, script_ids: scriptIds } = stored;
  const discount: Coupon['discount'] =
    percent === null ? { kind: 'amount', cents: amount ?? 0 } : { kind: 'percent', percent };
  return { id, code, discount, minimum, scriptIds };
}

export function explainMisfit(
  code: CouponMisfit,
  coupon: Coupon,
  currency: Currency,
): CouponRefusal {
  const message =
    code === 'coupon_below_minimum'
      ? `This coupon needs an order of at least ${formatMoney(coupon.minimum, currency)}.`
      : 'This coupon does not apply to anything in this order.';
  return { code, message };
}
