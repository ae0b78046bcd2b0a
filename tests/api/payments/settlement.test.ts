import { describe, expect, onTestFinished, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { choose } from '#tests/support/store-data.ts';
import {
  alertsAbout,
  cheap,
  dear,
  deliveriesOf,
  loseWebhooks,
  orderOf,
  providers,
  reconcile,
  shopper,
} from './payment-steps.ts';

const ONCE = { licences: 1, invoices: 1, settlements: 1 };
const eventIds = async (ref: string) => (await store.sandbox.events(ref)).map(({ id }) => id);

describe.each(providers)('with %s', (provider) => {
  test('the webhook alone delivers to a buyer who closes the tab', async () => {
    const buyer = await shopper(provider);
    await choose('pay-and-close', (await buyer.checkOut()).data.url);
    await expect.poll(buyer.owned, { timeout: 20_000 }).toEqual([cheap.id]);
  });

  test('50 simultaneous settlements make one licence, one receipt and one invoice', async () => {
    await loseWebhooks();
    const buyer = await shopper(provider);
    const { url, sessionId, orderId } = (await buyer.checkOut()).data;
    await choose('pay', url);
    const ids = await eventIds(sessionId);
    // The sandbox gives up on a slow answer, as on a busy machine, and a provider then tries again.
    const webhook = async (): Promise<number> =>
      (await store.sandbox.deliver(ids.slice(-1)))[0].lastResponse ?? webhook();
    const statuses = await Promise.all(
      Array.from({ length: 50 }, async (_, index) =>
        index % 2 ? (await buyer.confirm(sessionId)).status : webhook(),
      ),
    );
    expect(new Set(statuses)).toEqual(new Set([200]));
    expect(await deliveriesOf(orderId)).toEqual(ONCE);
    expect(await store.mailTo(buyer.email, /receipt/)).toHaveLength(1);
    expect(
      await store.query('select from webhook_events where event_id = $1', ids.slice(-1)),
    ).toHaveLength(1);
  });

  test('a settlement that fails halfway leaves nothing, and the repeated event delivers', async () => {
    await loseWebhooks();
    const buyer = await shopper(provider);
    const { url, sessionId, orderId } = (await buyer.checkOut()).data;
    await choose('pay-and-close', url);
    const mend = async () =>
      void (await store.query('alter table invoices drop constraint if exists broken'));
    onTestFinished(mend);
    await store.query('alter table invoices add constraint broken check (false) not valid');
    const [failed] = await store.sandbox.deliver(await eventIds(sessionId));
    expect(failed.lastResponse).toBe(500);
    expect(await buyer.owned()).toEqual([]);

    await mend();
    await store.sandbox.deliver([failed.id]);
    expect(await deliveriesOf(orderId)).toEqual(ONCE);
  });

  test('reconciliation delivers when the webhook is lost and the buyer never returns', async () => {
    await loseWebhooks();
    const buyer = await shopper(provider);
    const { url, orderId } = (await buyer.checkOut()).data;
    await choose('pay-and-close', url);
    await reconcile(orderId);
    expect(await buyer.owned()).toEqual([cheap.id]);
  });

  test.each([
    ['succeeded', 'completed', [cheap.id]],
    ['failed', 'failed', []],
  ] as const)(
    'a slow payment is pending, and grants nothing, until it has %s',
    async (result, status, owned) => {
      const buyer = await shopper(provider);
      const { ref, orderId, confirmation } = await buyer.pay('delay');
      expect(confirmation.data.status).toBe('pending');
      expect(await buyer.owned()).toEqual([]);
      expect((await buyer.checkOut()).code).toBe('payment_pending');

      await store.sandbox.endPayment(ref, result);
      expect((await orderOf(orderId)).status).toBe(status);
      expect(await buyer.owned()).toEqual(owned);
    },
  );

  test('a late event does not take a refunded order backwards', async () => {
    const buyer = await shopper(provider);
    const { ref, orderId } = await buyer.pay();
    await store.sandbox.refund(ref);
    await store.sandbox.deliver(await eventIds(ref));
    expect((await orderOf(orderId)).status).toBe('refunded');
    expect(await buyer.owned()).toEqual([]);
  });

  test('reloading gives the same payment, and a second tab closes the first', async () => {
    const buyer = await shopper(provider);
    const first = (await buyer.checkOut()).data;
    expect((await buyer.checkOut()).data).toEqual(first);
    const second = (await buyer.checkOut({ items: [cheap, dear] })).data;
    await choose('pay', first.url);
    await choose('pay', second.url);
    expect((await buyer.confirm(first.sessionId)).code).toBe('payment_incomplete');
    expect((await buyer.confirm(second.sessionId)).data.total).toBe(35);
    const charged = (await store.sandbox.payments()).map(({ checkoutId }) => checkoutId);
    expect(charged).not.toContain(first.sessionId);
  });

  test.each([
    ['the same order', [cheap], 1000],
    ['another order', [cheap, dear], 3500],
  ])('a second charge that slips through on %s is refunded', async (_, items, kept) => {
    const buyer = await shopper(provider);
    const first = (await buyer.checkOut()).data;
    const mark = (status: string) =>
      store.query('update payments set status = $2 where provider_ref = $1', [
        first.sessionId,
        status,
      ]);
    // As if the store had given the first payment up while the provider still took it.
    await mark('expired');
    const second = (await buyer.checkOut({ items })).data;
    await choose('pay', second.url);
    await buyer.confirm(second.sessionId);
    await mark('open');
    await choose('pay', first.url);
    await buyer.confirm(first.sessionId);

    const payments = await Promise.all(
      [first, second].map(({ sessionId }) => store.sandbox.payment(sessionId)),
    );
    expect(payments.map((payment) => payment.kept)).toEqual([0, kept]);
    expect(await buyer.owned()).toContain(cheap.id);
    expect(await alertsAbout(first.orderId)).toEqual(['paid_twice']);
  });

  test('a buyer who comes back after the payment has lapsed gets a fresh one for the same order', async () => {
    const buyer = await shopper(provider);
    const { sessionId, orderId } = (await buyer.checkOut()).data;
    await loseWebhooks();
    await (provider === 'stripe'
      ? store.sandbox.stripe.lapseSession(sessionId)
      : store.sandbox.paypal.lapseOrder(sessionId));
    const resume = () =>
      buyer.call(
        provider === 'stripe'
          ? `GET /stripe-checkout/test-session/${sessionId}`
          : `GET /paypal-checkout/order-details/${sessionId}`,
      );
    const { session, order } = (await resume()).data;
    await choose('pay', session?.url ?? order.links[0].href);
    expect((await buyer.confirm((session ?? order).id)).data).toMatchObject({
      id: orderId,
      status: 'completed',
    });
    expect((await resume()).code).toBe('order_closed');
  });

  test('reconciliation closes a payment whose time has run out', async () => {
    const buyer = await shopper(provider);
    const { url, sessionId, orderId } = (await buyer.checkOut()).data;
    await store.query(
      "update payments set expires_at = now() - interval '1 minute' where order_id = $1",
      [orderId],
    );
    await reconcile(orderId);
    await choose('pay', url);
    expect((await buyer.confirm(sessionId)).code).toBe('payment_incomplete');
  });

  test.each([
    ['amount', 'subtotal = 2000, total = 2000'],
    ['currency', "currency = 'EUR'"],
  ])('a payment in another %s grants nothing, and the seller sees it', async (_, change) => {
    const buyer = await shopper(provider);
    const { url, sessionId, orderId } = (await buyer.checkOut()).data;
    await store.query(`update orders set ${change} where id = $1`, [orderId]);
    await choose('pay', url);
    expect((await buyer.confirm(sessionId)).code).toBe('payment_mismatch');
    expect(await buyer.owned()).toEqual([]);
    expect(await alertsAbout(orderId)).toEqual(['payment_mismatch']);
  });

  test("another buyer's payment id grants nothing, and the seller sees it", async () => {
    const { ref, orderId } = await (await shopper(provider)).pay();
    const stranger = await shopper(provider);
    expect((await stranger.confirm(ref)).code).toBe('not_found');
    expect(await stranger.owned()).toEqual([]);
    expect(await alertsAbout(orderId)).toEqual(['foreign_payment']);
  });
});

test.each(['deny-capture', 'decline-at-capture'])(
  'a PayPal approval that ends in %s grants nothing',
  async (outcome) => {
    const buyer = await shopper('paypal');
    const { confirmation, orderId } = await buyer.pay(outcome);
    expect(confirmation.message).toBe('The payment was declined, and you have not been charged.');
    expect((await orderOf(orderId)).status).toBe('failed');
    expect(await buyer.owned()).toEqual([]);
    expect((await buyer.pay()).confirmation.data.status).toBe('completed');
  },
);

test('turning back at PayPal cancels an unpaid order, and never a paid one', async () => {
  const buyer = await shopper('paypal');
  const cancel = (orderId: string) => buyer.call('POST /paypal-checkout/cancel', { orderId });
  const unpaid = (await buyer.checkOut()).data;
  await cancel(unpaid.sessionId);
  expect((await orderOf(unpaid.orderId)).status).toBe('canceled');
  const paid = await buyer.pay();
  await cancel(paid.ref);
  expect((await orderOf(paid.orderId)).status).toBe('completed');
});

test('a card payment made just before switching to PayPal stands, and no second one opens', async () => {
  await loseWebhooks();
  const buyer = await shopper('stripe');
  await choose('pay-and-close', (await buyer.checkOut()).data.url);
  expect((await buyer.checkOut({}, 'paypal')).code).toBe('already_owned');
  expect(await buyer.owned()).toEqual([cheap.id]);
});
