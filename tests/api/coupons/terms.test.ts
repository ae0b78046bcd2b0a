import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { fromIp, newIp } from '#tests/support/backend.ts';
import { store } from '#tests/support/shared-backend.ts';
import { publishScript, unique } from '#tests/support/store-data.ts';
import {
  admin,
  adminToken,
  cheap,
  dear,
  orderOf,
  pdfText,
  providers,
  shopper,
} from '../payments/payment-steps.ts';
import { asAdmin, couponNow, HALF_OFF, makeCoupon, quoteWith } from './coupon-steps.ts';

const amountOff = (amount: number | string) => ({ percent: null, amount });

test('a code matches whatever its case or spaces, and an amount is shared in whole cents', async () => {
  const { code } = await makeCoupon(amountOff('5,00'));
  expect(
    await quoteWith(` ${code.toLowerCase().replace('-', ' - ')} `, [cheap, dear]),
  ).toMatchObject({
    coupon_code: code,
    total: 30,
    items: [
      { list_price: 10, coupon_discount: 1.43, price: 8.57 },
      { list_price: 25, coupon_discount: 3.57, price: 21.43 },
    ],
  });
});

test.each([
  ['coupon_not_started', { starts_at: '2999-01-02T03:04:00Z' }, 'until Jan 2, 2999, 03:04 UTC'],
  ['coupon_expired', { ends_at: '2001-01-01T00:00:00Z' }, 'has expired'],
  ['coupon_below_minimum', { minimum: 10.01 }, 'at least $10.01'],
  ['coupon_not_applicable', { scope: 'scripts', script_ids: [dear.id] }, 'does not apply'],
  ['coupon_unknown', null, 'no coupon with that code'],
])('%s is said in the cart, and refuses the order', async (code, terms, words) => {
  const couponCode = terms ? (await makeCoupon(terms)).code : unique('NONE');
  const refusal = { code, message: expect.stringContaining(words) };
  expect(await quoteWith(couponCode)).toMatchObject({
    total: 10,
    coupon_code: null,
    coupon_refusal: refusal,
  });

  const buyer = await shopper('stripe');
  expect(await buyer.checkOut({ couponCode })).toMatchObject(refusal);
  expect((await buyer.call('GET /user/purchases')).data).toEqual([]);
  expect((await buyer.checkOut()).success).toBe(true);
});

test('a coupon covers its category or scripts, and nothing once they are deleted', async () => {
  const category = await admin('POST /scripts/categories', { name: unique('Zone') });
  const script = await publishScript(store, { category_ids: [category.id] });
  const coupons = [
    await makeCoupon({ scope: 'category', category_id: category.id }),
    await makeCoupon({ scope: 'scripts', script_ids: [script.id] }),
  ];
  for (const { code } of coupons) {
    expect((await quoteWith(code, [script, dear])).items).toMatchObject([
      { price: 5 },
      { price: 25 },
    ]);
  }

  await admin(`DELETE /scripts/${script.id}`);
  await admin(`DELETE /scripts/categories/${category.id}`);
  for (const { code } of coupons) {
    expect((await quoteWith(code)).coupon_refusal.code).toBe('coupon_not_applicable');
  }
});

test('an amount from another currency rests until the seller confirms it; a percentage works on', async () => {
  const [amount, percent] = [await makeCoupon(amountOff(5)), await makeCoupon()];
  await store.query("update coupons set currency = 'GBP' where id in ($1, $2)", [
    amount.id,
    percent.id,
  ]);
  await admin(`PUT /admin/coupons/${amount.id}/active`, { is_active: true });
  expect((await quoteWith(amount.code)).coupon_refusal.message).toContain('prices in GBP');
  expect(await couponNow(amount)).toMatchObject({ state: 'other_currency' });
  expect((await quoteWith(percent.code)).total).toBe(5);

  await admin(`PUT /admin/coupons/${amount.id}`, { ...amount, amount: 6 });
  expect((await quoteWith(amount.code)).total).toBe(4);
});

test('a form that showed another currency than the store now has is not saved', async () => {
  const coupon = await makeCoupon(amountOff(5));
  const save = (expected_currency: string) =>
    store.call(`PUT /admin/coupons/${coupon.id}`, {
      token: adminToken,
      body: { ...coupon, amount: 6, expected_currency },
    });
  expect((await save('GBP')).code).toBe('stale_edit');
  expect((await couponNow(coupon)).amount).toBe(5);
  expect((await save('USD')).data.amount).toBe(6);
});

test('a total of zero is a free order, and one below the minimum is refused', async () => {
  const buyer = await shopper('stripe');
  const nearly = await makeCoupon(amountOff(9.5));
  expect((await buyer.checkOut({ couponCode: nearly.code })).code).toBe('below_minimum');

  const more = await makeCoupon(amountOff(99));
  expect((await buyer.checkOut({ couponCode: more.code })).data.sessionId).toMatch(/^free_/);
  expect(await buyer.owned()).toEqual([cheap.id]);
  expect(await couponNow(more)).toMatchObject({ uses: 1, results: [{ discount: 10, revenue: 0 }] });
});

test.each(providers)(
  'a line that a coupon makes free is delivered and refunded with %s',
  async (provider) => {
    const { code } = await makeCoupon({ percent: 100, scope: 'scripts', script_ids: [cheap.id] });
    const buyer = await shopper(provider, [cheap, dear], { couponCode: code });
    const { orderId, confirmation } = await buyer.pay();
    expect(confirmation.data).toMatchObject({ status: 'completed', total: 25, couponCode: code });
    expect(await buyer.owned()).toHaveLength(2);

    await admin(`POST /admin/purchases/${orderId}/refunds`, {});
    expect(await orderOf(orderId)).toMatchObject({
      payment_status: 'refunded',
      refunded_amount: 25,
    });
    expect(await buyer.owned()).toEqual([]);
  },
);

test('the discount is on the receipt, invoice and export, and results are net of refunds', async () => {
  const coupon = await makeCoupon({ percent: 20 });
  const buyer = await shopper('stripe', [cheap, dear], { couponCode: coupon.code });
  const order = await orderOf((await buyer.pay()).orderId);
  const [receipt] = await store.mailTo(buyer.email, /receipt/);
  expect(receipt?.text).toContain(`Coupon ${coupon.code}: $7.00 saved`);
  expect(await pdfText(`/invoices/${order.invoices[0].id}`, buyer.token)).toContain(
    `Coupon ${coupon.code}: $7.00 off`,
  );
  const exported = await fetch(`${store.url}/api/admin/exports/orders.csv?search=${buyer.email}`, {
    headers: { authorization: `Bearer ${adminToken}` },
  });
  expect(parse(await exported.text(), { bom: true, columns: true })).toContainEqual(
    expect.objectContaining({ Coupon: coupon.code, 'Coupon discount': '7', Total: '28' }),
  );
  expect(await couponNow(coupon)).toMatchObject({
    uses: 1,
    results: [{ discount: 7, revenue: 28 }],
  });

  await admin(`POST /admin/purchases/${order.id}/refunds`, { itemIds: [order.items[0].id] });
  expect(await couponNow(coupon)).toMatchObject({
    uses: 1,
    results: [{ discount: 5, revenue: 20 }],
  });
  expect(await buyer.owned()).toEqual([dear.id]);
});

test('after twenty wrong codes even a right one must wait, and the cart is still priced', async () => {
  const network = fromIp(newIp());
  const attempt = (code: string) => quoteWith(code, [cheap], network);
  const { code } = await makeCoupon();
  const right = await Promise.all(Array.from({ length: 25 }, () => attempt(code)));
  expect(right.map(({ total }) => total)).toEqual(Array(25).fill(5));

  const wrong = await Promise.all(Array.from({ length: 25 }, () => attempt(unique('NONE'))));
  expect(wrong.filter((quote) => quote.coupon_refusal.code === 'coupon_unknown')).toHaveLength(20);
  expect(await attempt(code)).toMatchObject({
    total: 10,
    coupon_refusal: { code: 'rate_limited' },
  });
});

test.each([
  [{ code: 'ÉTÉ' }, 'A code has 3 to 40'],
  [{ percent: 101 }, 'from 1 to 100'],
  [{ amount: 5 }, 'either a percentage or an amount'],
  [amountOff('1,299'), 'an amount above zero'],
  [{ scope: undefined }, 'scope must be'],
  [{ scope: 'category' }, 'choose a category'],
  [{ scope: 'scripts', script_ids: [] }, 'at least one script'],
  [{ scope: 'scripts', script_ids: ['no-such-script'] }, 'no longer exists'],
  [{ starts_at: '2030-01-02T00:00:00Z', ends_at: '2030-01-01T00:00:00Z' }, 'after the start'],
  [{ max_uses: 0 }, 'from 1 to 1,000,000'],
])('the terms %j are refused', async (terms, words) => {
  const reply = await asAdmin('POST /admin/coupons', {
    code: unique('BAD'),
    ...HALF_OFF,
    ...terms,
  });
  expect(reply).toMatchObject({ code: 'invalid_input', message: expect.stringContaining(words) });
});

test('a code is taken once, and a used coupon is switched off instead of deleted', async () => {
  const [used, unused] = [await makeCoupon(), await makeCoupon()];
  const twin = { ...HALF_OFF, code: used.code.toLowerCase() };
  expect((await asAdmin('POST /admin/coupons', twin)).code).toBe('name_taken');

  await (await shopper('stripe', [cheap], { couponCode: used.code })).pay();
  expect((await asAdmin(`DELETE /admin/coupons/${used.id}`)).code).toBe('in_use');
  await admin(`PUT /admin/coupons/${used.id}/active`, { is_active: false });
  expect((await quoteWith(used.code)).coupon_refusal.message).toContain('no longer offered');

  await admin(`DELETE /admin/coupons/${unused.id}`);
  expect(await couponNow(unused)).toBeUndefined();
});
