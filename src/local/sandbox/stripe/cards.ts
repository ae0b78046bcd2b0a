import type Stripe from 'stripe';

export interface Decline {
  code: NonNullable<Stripe.PaymentIntent.LastPaymentError['code']>;
  decline_code?: string;
  message: string;
}

interface Behaviour {
  brand?: string;
  country?: string;
  /** Its bank asks for 3-D Secure. */
  challenge?: boolean;
  decline?: Decline;
}

/** Who pays, and how the card behaves. A card's whole number is never kept. */
export interface Payer {
  card: Behaviour & { last4: string };
  expiry: { month: number; year: number };
  name: string;
  email: string | null;
  country: string | null;
}

function declined(decline_code: string, message = 'Your card was declined.'): Decline {
  return { code: 'card_declined', decline_code, message };
}

function refused(code: Decline['code'], message: string): Decline {
  return { code, decline_code: code, message };
}

export const GENERIC_DECLINE = declined('generic_decline');
export const EXPIRED_CARD = refused('expired_card', 'Your card has expired.');
export const FAILED_CHALLENGE: Decline = {
  code: 'payment_intent_authentication_failure',
  message: 'Your bank could not confirm that the card is yours. Try again, or use another card.',
};

/** The numbers that Stripe publishes for testing, with the behaviour that it gives them. */
const TEST_CARDS: Record<string, Behaviour> = {
  '4242424242424242': {},
  '5555555555554444': { brand: 'mastercard' },
  '378282246310005': { brand: 'amex' },
  '4000002760000016': { country: 'DE' },
  '4000008260000000': { country: 'GB' },
  '4000000000000002': { decline: GENERIC_DECLINE },
  '4000000000009995': {
    decline: declined('insufficient_funds', 'Your card has insufficient funds.'),
  },
  '4000000000009987': { decline: declined('lost_card') },
  '4000000000009979': { decline: declined('stolen_card') },
  '4000000000000069': { decline: EXPIRED_CARD },
  '4000000000000127': {
    decline: refused('incorrect_cvc', "Your card's security code is incorrect."),
  },
  '4000000000000119': {
    decline: refused('processing_error', 'Your card could not be processed. Try again.'),
  },
  '4242424242424241': { decline: refused('incorrect_number', 'Your card number is incorrect.') },
  '4000002500003155': { challenge: true },
  '4000002760003184': { challenge: true },
  '4000000000003220': { challenge: true },
  '4000008400001629': { challenge: true, decline: GENERIC_DECLINE },
};

const UNKNOWN_CARD: Behaviour = {
  decline: declined(
    'test_mode_live_card',
    'Your card was declined. The sandbox takes only test cards.',
  ),
};

export function testCard(number: string): Payer['card'] {
  return { ...(TEST_CARDS[number] ?? UNKNOWN_CARD), last4: number.slice(-4) };
}

/** The hosted page asks for no card, so this one pays there. */
export function hostedPayer(email: string | null, decline?: Decline): Payer {
  return {
    card: { last4: decline ? '0002' : '4242', decline },
    expiry: { month: 12, year: new Date().getUTCFullYear() + 3 },
    name: 'Sandbox Buyer',
    email: email ?? 'sandbox-buyer@example.com',
    country: 'US',
  };
}
