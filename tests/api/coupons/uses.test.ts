import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { choose } from '#tests/support/store-data.ts';
import {
  admin,
  alertsAbout,
  cheap,
  dear,
  loseWebhooks,
  orderOf,
  type Provider,
  shopper,
} from '../payments/payment-steps.ts';
import { couponNow, lapse, makeCoupon, runOutClock } from './coupon-steps.ts';

const holder = ({ code }: { code: string }, provider: Provider = 'stripe') =>
  shopper(provider, [cheap], { couponCode: code });

test.each([
  ['a paid order', 50],
  ['a free order', 100],
])(
  'of 50 buyers racing for the last use on %s, one gets it',
  async (_, percent) => {
    const coupon = await makeCoupon({ percent, max_uses: 2 });
    await (await holder(coupon)).checkOut();
    const buyers = [];
    for (let count = 0; count < 50; count += 1) buyers.push(await holder(coupon));

    const replies = await Promise.all(buyers.map((buyer) => buyer.checkOut()));
    expect(replies.filter(({ success }) => success)).toHaveLength(1);
    expect(replies.filter(({ code }) => code === 'coupon_used_up')).toHaveLength(49);
    expect(await store.query('select from orders where coupon_id = $1', [coupon.id])).toHaveLength(
      2,
    );
  },
  180_000,
);

test('a lapsed checkout gives its use back, and takes one again when it is resumed', async () => {
  const coupon = await makeCoupon({ max_uses: 1 });
  const [first, second] = [await holder(coupon), await holder(coupon, 'paypal')];
  const { orderId } = (await first.checkOut()).data;
  const resume = () => first.call(`POST /user/purchases/${orderId}/pay`);
  expect((await second.checkOut()).code).toBe('coupon_used_up');

  await lapse(orderId);
  const { sessionId } = (await second.checkOut()).data;
  expect(await resume()).toMatchObject({
    code: 'coupon_used_up',
    message: expect.stringMatching(/may come free later\. To buy without it, check out again/),
  });

  await second.call('POST /paypal-checkout/cancel', { orderId: sessionId });
  expect(await couponNow(coupon)).toMatchObject({ state: 'active', uses: 0, held: 0 });
  expect((await resume()).success).toBe(true);
  expect(await couponNow(coupon)).toMatchObject({ state: 'held', uses: 0, held: 1 });
});

test("a buyer's own hold does not block their retry, by either provider", async () => {
  const coupon = await makeCoupon({ max_uses: 1, max_uses_per_buyer: 1 });
  const buyer = await holder(coupon);
  const first = await buyer.checkOut();
  expect((await buyer.checkOut()).data).toEqual(first.data);
  expect((await buyer.checkOut({}, 'paypal')).data.orderId).toBe(first.data.orderId);
  expect(await couponNow(coupon)).toMatchObject({ held: 1 });
});

test('two tabs with different scripts cannot pass the limit for one buyer', async () => {
  const coupon = await makeCoupon({ max_uses_per_buyer: 1 });
  const buyer = await holder(coupon);
  const other = { items: [{ id: dear.id }] };
  const { url } = (await buyer.checkOut(other)).data;
  await buyer.pay();
  await choose('pay', url);

  expect((await buyer.checkOut(other)).code).toBe('coupon_already_used');
  expect(await buyer.owned()).toEqual([cheap.id]);
  expect((await (await holder(coupon)).checkOut()).success).toBe(true);
});

test('turning back at Stripe frees the use, and the order can be resumed', async () => {
  const coupon = await makeCoupon({ max_uses: 1 });
  const buyer = await holder(coupon);
  const { orderId, url } = (await buyer.checkOut()).data;
  expect((await choose('cancel', url)).headers.get('location')).toContain(`?order=${orderId}`);
  const cancel = ({ call }: typeof buyer) => call('POST /stripe-checkout/cancel', { orderId });
  expect((await cancel(await holder(coupon))).code).toBe('not_found');

  await cancel(buyer);
  expect(await couponNow(coupon)).toMatchObject({ held: 0 });
  expect((await buyer.call(`POST /user/purchases/${orderId}/pay`)).success).toBe(true);
});

test('a payment made at the last moment keeps its use, and one reported after closing is delivered for', async () => {
  const coupon = await makeCoupon({ max_uses: 1 });
  const [late, other] = [await holder(coupon), await holder(coupon)];
  const { url, sessionId, orderId } = (await late.checkOut()).data;
  await loseWebhooks();
  await choose('pay', url);
  await runOutClock(orderId);
  expect((await other.checkOut()).code).toBe('coupon_used_up');

  // As when a capture is on its way while the payment is closed.
  await store.query("update payments set status = 'expired' where order_id = $1", [orderId]);
  expect(await alertsAbout((await other.pay()).orderId)).toEqual([]);
  expect((await late.confirm(sessionId)).data).toMatchObject({ status: 'completed', total: 5 });
  expect(await alertsAbout(orderId)).toEqual(['coupon_overused']);
});

test('an order gets no new pay page once its coupon is edited, or it is a week old', async () => {
  const coupon = await makeCoupon({ percent: 90 });
  const buyer = await holder(coupon);
  const resume = (id: string) => buyer.call(`POST /user/purchases/${id}/pay`);
  const { orderId } = (await buyer.checkOut()).data;
  await admin(`PUT /admin/coupons/${coupon.id}`, { ...coupon, percent: 9 });
  await runOutClock(orderId);
  expect((await resume(orderId)).message).toContain('The coupon has changed');

  const second = (await buyer.checkOut()).data.orderId;
  await store.query("update orders set created_at = now() - interval '8 days' where id = $1", [
    second,
  ]);
  await runOutClock(second);
  expect((await resume(second)).message).toContain('more than seven days old');
  expect(await orderOf((await buyer.pay()).orderId)).toMatchObject({ total_amount: 9.1 });
});

test('a pay page outlives its coupon, but its order gets no second one', async () => {
  const coupon = await makeCoupon();
  const buyer = await holder(coupon);
  const { orderId, url } = (await buyer.checkOut()).data;
  const resume = () => buyer.call(`POST /user/purchases/${orderId}/pay`);
  await admin(`PUT /admin/coupons/${coupon.id}/active`, { is_active: false });
  expect((await resume()).data.url).toBe(url);

  await lapse(orderId);
  expect((await resume()).code).toBe('coupon_expired');
  await admin(`DELETE /admin/coupons/${coupon.id}`);
  expect((await resume()).code).toBe('coupon_unknown');

  const { data } = await buyer.checkOut({ couponCode: '' });
  expect(await orderOf(data.orderId)).toMatchObject({ total_amount: 10, coupon_code: null });
  expect(await orderOf(orderId)).toMatchObject({ payment_status: 'canceled' });
});

test('an idempotency key gives its order again, but not for another coupon', async () => {
  const buyer = await holder(await makeCoupon({ percent: 100, max_uses: 1 }));
  const { data } = await buyer.checkOut({ idempotencyKey: 'once' });
  expect((await buyer.checkOut({ idempotencyKey: 'once' })).data).toEqual(data);
  const changed = await buyer.checkOut({ idempotencyKey: 'once', couponCode: '' });
  expect(changed.code).toBe('idempotency_conflict');
});
