import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MINIMUM_ORDER_CENTS, toCents, toDecimal } from '#domain/money/money.ts';
import { createBundle } from '#tests/support/bundles.ts';
import { type GeneratedCart, generatedCarts, quoteOf } from '#tests/support/generated-carts.ts';
import { store } from '#tests/support/shared-backend.ts';
import { publishScript, unique } from '#tests/support/store-data.ts';
import { admin, adminToken, orderOf, type Provider, providers, shopper } from './payment-steps.ts';

const MAX_SCRIPTS = 5;
const CARTS_PER_PROVIDER = 6;
const CONSUMER = { country: 'DE' };
const BUSINESS = { ...CONSUMER, name: 'Garage GmbH', address: 'Köln', vatNumber: 'DE123456781' };

const { settings: untaxed } = await admin('GET /admin/tax');
const pool = await Promise.all(Array.from({ length: MAX_SCRIPTS }, () => publishScript(store)));

/** Two bundles that save the same are told apart by ids, which the database draws at random. */
function hasNoTie(cart: GeneratedCart) {
  const pricesOf = (bundles: GeneratedCart['bundles']) =>
    quoteOf({ ...cart, bundles })
      .lines.map(({ cents }) => cents)
      .join();
  // With three bundles at most, these are all their orders.
  const orders = cart.bundles
    .map((_, index) => [...cart.bundles.slice(index), ...cart.bundles.slice(0, index)])
    .flatMap((order) => [order, order.toReversed()]);
  return new Set(orders.map(pricesOf)).size === 1;
}

const payable = generatedCarts(MAX_SCRIPTS).filter((cart) => {
  const { total, couponMisfit, lines } = quoteOf(cart);
  const isBundled = lines.some(({ bundle }) => bundle);
  return total >= MINIMUM_ORDER_CENTS && !couponMisfit && isBundled && hasNoTie(cart);
});
const withZeroLine = payable.filter((cart) => quoteOf(cart).lines.some(({ cents }) => cents === 0));

async function openStore({ scripts, storeSalePercent, bundles, tax }: GeneratedCart) {
  for (const [index, { cents, saleCents }] of scripts.entries()) {
    await admin(`PUT /scripts/${pool[index].id}`, {
      price: toDecimal(cents),
      sale_active: saleCents !== null,
      sale_price: saleCents && toDecimal(saleCents),
    });
  }
  for (const { members, cents } of bundles) {
    const { id } = await createBundle(
      store,
      members.map((index) => pool[index]),
      toDecimal(cents),
    );
    onTestFinished(() => admin(`DELETE /admin/bundles/${id}`));
  }
  onTestFinished(() => admin('DELETE /admin/sale'));
  if (storeSalePercent) await admin('PUT /admin/sale', { percent: storeSalePercent });

  onTestFinished(() => admin('PUT /admin/tax', untaxed));
  await admin('PUT /admin/tax', {
    ...untaxed,
    mode: 'country',
    prices_include_tax: tax.included,
    registrations: [{ country: 'DE', rate: tax.rate }],
    seller_name: 'Seller',
    seller_address: 'Athens',
    seller_country: 'GR',
    seller_vat_number: 'EL123456789',
  });
}

async function createCoupon({ discount, covers }: NonNullable<GeneratedCart['coupon']>) {
  const { code } = await admin('POST /admin/coupons', {
    code: unique('CODE'),
    ...(discount.kind === 'percent'
      ? { percent: discount.percent }
      : { amount: toDecimal(discount.cents) }),
    scope: covers ? 'scripts' : 'store',
    script_ids: covers?.map((index) => pool[index].id),
  });
  return code;
}

async function shopperFor(provider: Provider, { scripts, coupon, tax }: GeneratedCart) {
  const those = (owned: boolean) => pool.filter((_, index) => scripts[index]?.owned === owned);
  const buyer = await shopper(provider, those(false), {
    couponCode: coupon && (await createCoupon(coupon)),
    billingInfo: tax.reverseCharge ? BUSINESS : CONSUMER,
  });
  const ownedBefore = those(true).map(({ id }) => id);
  await store.query('insert into licences (user_id, script_id) select $1, unnest($2::text[])', [
    buyer.id,
    ownedBefore,
  ]);
  return { ...buyer, ownedBefore };
}

describe.each(providers)('with %s', async (provider) => {
  const draw = { seed: 20_264 + providers.indexOf(provider), numRuns: CARTS_PER_PROVIDER / 2 };
  const carts = [
    ...(await fc.sample(payable, draw)),
    ...(await fc.sample(withZeroLine, { ...draw, seed: -draw.seed })),
  ];

  test.each(carts)(
    'generated cart %# is charged as quoted, and refunded line by line',
    async (cart) => {
      const quote = quoteOf(cart);
      await openStore(cart);
      const buyer = await shopperFor(provider, cart);
      const { ref, orderId } = await buyer.pay();
      const { items, total_amount } = await orderOf(orderId);
      const paid = quote.lines.map(({ net, tax }) => net + tax);
      expect(items.map(({ total }) => toCents(total))).toEqual(paid);
      expect(toCents(total_amount)).toBe(quote.total);
      expect((await store.sandbox.payment(ref)).amount).toBe(quote.total);

      let returned = 0;
      for (const [index, cents] of paid.entries()) {
        const body = { itemIds: [items[index].id] };
        const reply = await store.call(`POST /admin/purchases/${orderId}/refunds`, {
          token: adminToken,
          body,
        });
        expect(reply.code).toBe(cents === 0 ? 'not_refundable' : undefined);
        returned += cents;
        expect((await store.sandbox.payment(ref)).refunded).toBe(returned);
      }

      expect(await orderOf(orderId)).toMatchObject({
        status: 'refunded',
        refunded_amount: total_amount,
      });
      const free = items.filter(({ total }) => total === 0).map((item) => item.package.id);
      expect((await buyer.owned()).toSorted()).toEqual([...buyer.ownedBefore, ...free].toSorted());
      const books = await store.query(
        'select sum(net)::int as net, sum(tax)::int as tax from invoices where order_id = $1 group by kind',
        [orderId],
      );
      const sums = { net: quote.subtotal, tax: quote.tax };
      expect(books).toEqual([sums, sums]);
    },
  );
});
