import type { StripeCheckoutConfirmResult } from '@stripe/stripe-js';

export type CardError = Extract<StripeCheckoutConfirmResult, { type: 'error' }>['error'];

export const SOMETHING_WENT_WRONG = 'Something went wrong with your payment';

const DECLINED = 'Your card was declined';
const INVALID = 'Your card details are invalid';
const NOT_SUPPORTED = 'This card is not supported';

/** Any other code, a lost or stolen card's included, is told as a plain decline. */
const BY_DECLINE_CODE = new Map([
  ['insufficient_funds', 'Your card has insufficient funds'],
  ['expired_card', 'Your card has expired'],
  ['incorrect_number', INVALID],
  ['invalid_number', INVALID],
  ['incorrect_cvc', INVALID],
  ['invalid_cvc', INVALID],
  ['incorrect_zip', INVALID],
  ['invalid_expiry_month', INVALID],
  ['invalid_expiry_year', INVALID],
  ['card_not_supported', NOT_SUPPORTED],
  ['currency_not_supported', NOT_SUPPORTED],
  ['processing_error', SOMETHING_WENT_WRONG],
  ['issuer_not_available', SOMETHING_WENT_WRONG],
]);

/** Without a decline code, as for an unfinished form or a failed 3-D Secure, Stripe's words stand. */
export function explainCardError(error: CardError): string {
  const declineCode = error.code === 'paymentFailed' ? error.paymentFailed.declineCode : null;
  if (declineCode === null) return error.message || 'Payment failed';
  return BY_DECLINE_CODE.get(declineCode) ?? DECLINED;
}

const TEST_CARDS = [
  { number: '4242 4242 4242 4242', outcome: 'Succeeds' },
  { number: '4000 0000 0000 0002', outcome: 'Declined' },
  { number: '4000 0000 0000 9995', outcome: 'No funds' },
  { number: '4000 0000 0000 0069', outcome: 'Expired' },
  { number: '4000 0000 0000 0127', outcome: 'Wrong CVV' },
];

/** None for a live key, where they would only puzzle a real buyer. */
export function testCardsFor(publishableKey: string): typeof TEST_CARDS {
  return publishableKey.startsWith('pk_test_') ? TEST_CARDS : [];
}
