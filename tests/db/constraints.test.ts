import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { buy, createBuyer, publishScript } from '#tests/support/store-data.ts';

// The SQL functions check these rules first, so no call of the API reaches the constraints.
test.each([
  [
    'a second licence for the same buyer and script',
    'licences_one_per_script',
    `insert into licences (user_id, script_id)
     select user_id, script_id from orders o join order_items on order_id = o.id where o.id = $1`,
  ],
  [
    'a second paid payment for an order',
    'payments_one_paid_per_order',
    `insert into payments (order_id, provider, flow, status, expires_at)
     values ($1, 'paypal', 'redirect', 'paid', now())`,
  ],
  [
    'a second invoice for an order',
    'invoices_one_per_order',
    `insert into invoices (kind, number, order_id, net, tax, document)
     select kind, number || '-2', order_id, net, tax, document from invoices where order_id = $1`,
  ],
])('the database itself refuses %s', async (_, constraint, insert) => {
  const [buyer, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  const orderId = await buy(store, buyer, [script.id]);
  await expect(store.query(insert, [orderId])).rejects.toThrow(constraint);
});
