import { expect, test } from 'vitest';
import { admin, shopper } from './payment-steps.ts';

test('an order is found by part of its address, or six characters of its ids', async () => {
  const buyer = await shopper('stripe');
  const { orderId, ref } = await buyer.pay();
  async function isFoundBy(search: string) {
    const query = new URLSearchParams({ search, userId: buyer.id });
    return (await admin(`GET /admin/purchases?${query}`)).purchases.length === 1;
  }

  for (const search of [
    buyer.email.toUpperCase(),
    'exa',
    orderId,
    orderId.slice(-6),
    ref.slice(-6),
  ]) {
    expect(await isFoundBy(search), search).toBe(true);
  }
  for (const search of [orderId.slice(7, 12), ref.slice(0, 5), '%', '______']) {
    expect(await isFoundBy(search), search).toBe(false);
  }
});
