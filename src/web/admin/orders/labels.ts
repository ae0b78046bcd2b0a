import type { PaymentMethod } from '#domain/orders/order.ts';
import type { RefundReason } from '#domain/refunds/policy.ts';
import { DAY_MS } from '#domain/time/day.ts';
import { formatDateTime } from '#web/ui/format-date.ts';

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  stripe: 'Stripe',
  paypal: 'PayPal',
  free: 'Free',
};

export const REFUND_REASONS: Record<RefundReason, string> = {
  changed_mind: 'Changed their mind',
  not_working: 'Does not work',
};

/** A code such as `PRODUCT_NOT_RECEIVED`, as a phrase. */
export function inWords(code: string): string {
  const words = code.replaceAll('_', ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function disputeDeadline(dueAt: string | null, now: number): string {
  if (dueAt === null) return 'No answer is due at the moment';
  const days = Math.floor((Date.parse(dueAt) - now) / DAY_MS);
  if (days < 0) return `The answer was due by ${formatDateTime(dueAt)}`;
  const left = days === 0 ? 'under a day' : `${days} ${days === 1 ? 'day' : 'days'}`;
  return `Answer by ${formatDateTime(dueAt)} (${left} left)`;
}
