import { expect, test } from 'vitest';
import { explainCardError, testCardsFor } from '#web/storefront/checkout/in-page/card-errors.ts';
import {
  detailsSchema,
  NOTHING_ASKED,
  startingDetails,
  toBillingInfo,
} from '#web/storefront/checkout/in-page/details.ts';

const ASKS = { country: true, consent: true };
const blank = startingDetails('ada@example.com');
const business = { ...blank, isBusiness: true, name: 'Exemple', vatNumber: 'FR123', consent: true };

const missing = (asks: typeof ASKS, details: object) =>
  detailsSchema(asks)
    .safeParse(details)
    .error?.issues.map(({ path }) => path.join()) ?? [];

const decline = (declineCode: string | null) =>
  explainCardError({
    code: 'paymentFailed',
    message: "Stripe's words",
    paymentFailed: { declineCode },
  });

test.each([
  ['generic_decline', 'Your card was declined'],
  ['insufficient_funds', 'Your card has insufficient funds'],
  ['expired_card', 'Your card has expired'],
  ['incorrect_cvc', 'Your card details are invalid'],
  ['card_not_supported', 'This card is not supported'],
  ['processing_error', 'Something went wrong with your payment'],
  ['stolen_card', 'Your card was declined'],
  ['a_code_from_the_future', 'Your card was declined'],
  [null, "Stripe's words"],
])('the decline code %s is told as "%s"', (code, message) => {
  expect(decline(code)).toBe(message);
});

test('test cards are listed only for a test key', () => {
  expect(testCardsFor('pk_test_1')).not.toHaveLength(0);
  expect(testCardsFor('pk_live_1')).toHaveLength(0);
});

test('the form demands only what the store asks for, and all of it at once', () => {
  expect(missing(NOTHING_ASKED, blank)).toEqual([]);
  expect(missing(ASKS, blank)).toEqual(['country', 'consent']);
  expect(missing(ASKS, { ...blank, email: '' })).toEqual(['email', 'country', 'consent']);
});

test('business details count only for a country in the EU', () => {
  expect(missing(ASKS, { ...business, country: 'FR' })).toEqual(['address']);
  expect(toBillingInfo(ASKS, { ...business, country: 'FR' }).vatNumber).toBe('FR123');
  expect(missing(ASKS, { ...business, country: 'NO' })).toEqual([]);
  expect(toBillingInfo(ASKS, { ...business, country: 'NO' })).not.toHaveProperty('vatNumber');
});
