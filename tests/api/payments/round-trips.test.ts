import { beforeEach, describe, expect, test } from 'vitest';
import { faultyLink } from '#tests/support/faulty-link.ts';
import { store } from '#tests/support/shared-backend.ts';
import { choose } from '#tests/support/store-data.ts';
import { borrowSettings, save } from '../settings-steps.ts';
import { loseWebhooks, orderOf, providers, shopper } from './payment-steps.ts';

const BUDGET = 8;
const NO_KEYS = { STRIPE_SECRET_KEY: '', PAYPAL_CLIENT_SECRET: '', PAYPAL_CLIENT_ID: '' };
const { env } = store;

beforeEach(borrowSettings);

async function moveKeysToTheAdmin() {
  using _keyless = store.reconfigure(NO_KEYS);
  const reply = await save({
    stripe_publishable_key: env.STRIPE_PUBLISHABLE_KEY,
    paypal_client_id: env.PAYPAL_CLIENT_ID,
    paypal_webhook_id: env.PAYPAL_WEBHOOK_ID,
    secrets: {
      stripe_secret_key: env.STRIPE_SECRET_KEY,
      stripe_webhook_secret: env.STRIPE_WEBHOOK_SECRET,
      paypal_client_secret: env.PAYPAL_CLIENT_SECRET,
    },
  });
  expect(reply.success, reply.message).toBe(true);
  return NO_KEYS;
}

describe.each(['environment', 'admin'])('with the payment keys in the %s', (keys) => {
  test.each(providers.flatMap((name) => [[name, 'webhook'] as const, [name, 'return'] as const]))(
    `from a %s checkout to its settlement by %s takes at most ${BUDGET} calls to Supabase`,
    async (provider, settledBy) => {
      const buyer = await shopper(provider);
      const changes = keys === 'admin' ? await moveKeysToTheAdmin() : {};
      await loseWebhooks();
      await store.idle();
      using link = await faultyLink(env.SUPABASE_URL);
      using _counted = store.reconfigure({ ...changes, SUPABASE_URL: link.url });

      const { url, sessionId, orderId } = (await buyer.checkOut()).data;
      await choose('pay', url);
      if (settledBy === 'return') await buyer.confirm(sessionId);
      else await store.sandbox.deliver([(await store.sandbox.events(sessionId))[0].id]);
      await store.idle();

      // The receipt is sent after the reply, when the order is settled already.
      const calls = link.paths.slice(0, link.paths.indexOf('/rest/v1/rpc/claim_outbox'));
      expect(calls.at(-1)).toBe('/rest/v1/rpc/settle_payment');
      expect(calls.length, calls.join('\n')).toBeLessThanOrEqual(BUDGET);
      expect((await orderOf(orderId)).status).toBe('completed');
    },
  );
});
