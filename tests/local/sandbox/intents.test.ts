import { expect, test } from 'vitest';
import { setUp } from './harness.ts';

const CHALLENGED_CARD = '4000002500003155';
const inPage = {
  ui_mode: 'elements',
  return_url: 'http://localhost/back',
  success_url: undefined,
  cancel_url: undefined,
};

async function setUpIntent() {
  const base = await setUp();
  const intents = base.stripe.paymentIntents;
  const { id, client_secret } = await intents.create({ amount: 1999, currency: 'usd' });
  return { ...base, intents, id, secret: String(client_secret) };
}

test('a PaymentIntent is declined, then paid once, and announces both', async () => {
  const { intents, id, secret, control, typesOf } = await setUpIntent();
  expect((await control.stripe.confirmPayment(secret, '4000000000009995')).error).toMatchObject({
    type: 'card_error',
    code: 'card_declined',
    decline_code: 'insufficient_funds',
  });
  await control.stripe.confirmPayment(secret, '4000002760000016', { country: 'AT' });

  expect(await intents.retrieve(id, { expand: ['latest_charge'] })).toMatchObject({
    status: 'succeeded',
    amount_received: 1999,
    latest_charge: {
      billing_details: { address: { country: 'AT' } },
      payment_method_details: { card: { country: 'DE', last4: '0016' } },
    },
  });
  expect(typesOf('payment_intent.')).toEqual(['payment_failed', 'succeeded']);
  await expect(control.stripe.confirmPayment(secret)).rejects.toThrow('status is succeeded');
  await expect(intents.cancel(id)).rejects.toMatchObject({
    code: 'payment_intent_unexpected_state',
  });
});

test('a card that is not a test card is declined', async () => {
  const { secret, control } = await setUpIntent();
  const { error } = await control.stripe.confirmPayment(secret, '1234567890123456');
  expect(error?.decline_code).toBe('test_mode_live_card');
});

test('a PaymentIntent cancelled during 3-D Secure cannot be paid', async () => {
  const { intents, id, secret, control } = await setUpIntent();
  await control.stripe.confirmPayment(secret, CHALLENGED_CARD);
  expect((await intents.retrieve(id)).status).toBe('requires_action');
  expect((await intents.cancel(id, { cancellation_reason: 'abandoned' })).status).toBe('canceled');
  await expect(control.stripe.answerChallenge(secret, true)).rejects.toThrow('not waiting');
  await expect(control.stripe.confirmPayment(secret)).rejects.toThrow('status is canceled');
});

test.each([
  [{ amount: 49 }, { code: 'amount_too_small' }],
  [{ amount: 99.5 }, { param: 'amount' }],
  [{ currency: 'xyz' }, { param: 'currency' }],
  [{ payment_method_types: ['card'] }, { code: 'parameter_unknown' }],
])('a PaymentIntent with %o is refused', async (changes, error) => {
  const { stripe } = await setUp();
  await expect(
    stripe.paymentIntents.create({ amount: 1999, currency: 'usd', ...changes }),
  ).rejects.toMatchObject(error);
});

test('an in-page session has a client secret and no page, and completes after 3-D Secure', async () => {
  const { create, control, sessions, stripe, receivedTypes } = await setUp();
  await expect(create({ ...inPage, cancel_url: 'http://localhost/' })).rejects.toMatchObject({
    param: 'cancel_url',
  });
  const session = await create(inPage);
  const secret = String(session.client_secret);
  expect(session.url).toBeNull();
  await expect(control.stripe.confirmPayment(secret)).rejects.toThrow('needs an email');

  const { intent } = await control.stripe.confirmPayment(secret, CHALLENGED_CARD, {
    email: 'a@example.com',
  });
  await expect(stripe.paymentIntents.cancel(String(intent?.id))).rejects.toThrow(
    'belongs to a Checkout Session',
  );
  await control.stripe.answerChallenge(secret, true);
  expect(await sessions.retrieve(session.id)).toMatchObject({
    payment_status: 'paid',
    customer_details: { email: 'a@example.com' },
  });
  expect(receivedTypes()).toEqual(['completed']);
});
