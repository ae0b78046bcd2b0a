import { couponRefusals } from '#domain/coupons/refusals.ts';
import { ApiFailure, failedWith, messageOf } from '#web/api/api-failure.ts';

/** The store understood the order and said no, so another attempt would get the same answer. */
export function isRefusal(error: unknown): boolean {
  return failedWith(
    error,
    'price_changed',
    'already_owned',
    'not_for_sale',
    'below_minimum',
    'empty_cart',
    'payment_pending',
    'account_blocked',
    'verification_required',
    'not_configured',
    'rate_limited',
    ...couponRefusals,
  );
}

/** The checkout form is where the buyer can give what is missing, or correct it. */
export function wantsDetails(error: unknown): boolean {
  if (failedWith(error, 'details_required')) return true;
  const fields = error instanceof ApiFailure ? Object.keys(error.fields) : [];
  return fields.some((field) => field.startsWith('billingInfo.'));
}

/** What to say when a reply came from something in front of the API, without its envelope. */
const BY_STATUS: Record<number, string> = {
  403: 'Access forbidden. There might be a CORS issue with the server.',
  404: 'The checkout service endpoint could not be found. Please contact support.',
};

export function explainCheckoutFailure(error: unknown): string {
  const byStatus = error instanceof ApiFailure ? BY_STATUS[error.status] : undefined;
  return messageOf(error, byStatus ?? 'An unexpected error occurred. Please try again later.');
}
