import { expect, test } from 'vitest';
import { endpoints } from '#domain/api/endpoints.ts';
import { store } from '#tests/support/shared-backend.ts';
import { buy, createBuyer, publishScript } from '#tests/support/store-data.ts';
import { accessTable } from './access-table.ts';

const shapeOf = (route: string) => route.replace(/\{\w+\}/g, '{}');

test('the access table names every route of the router, and no other', () => {
  expect(Object.keys(accessTable).map(shapeOf).sort()).toEqual(
    Object.keys(endpoints).map(shapeOf).sort(),
  );
});

test('every route answers each kind of caller as the access table says', async () => {
  const [buyer, other, suspended] = await Promise.all([1, 2, 3].map(() => createBuyer(store)));
  const admin = await createBuyer(store, { role: 'admin' });
  await store.query("update profiles set status = 'suspended' where id = $1", [suspended.id]);
  const { id: script } = await publishScript(store);
  const order = await buy(store, buyer, [script]);
  const { data } = await store.call(`GET /user/purchases/${order}`, { token: buyer.token });
  const ids = {
    script,
    order,
    invoice: data.invoices[0].id,
    payment: data.transaction_id,
    x: crypto.randomUUID(),
  };

  const seen: Record<string, number[]> = {};
  for (const route of Object.keys(accessTable)) {
    const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => ids[name]).split(' ');
    seen[route] = [];
    for (const caller of [null, buyer, other, suspended, admin]) {
      const headers = {
        accept: 'application/json',
        ...(caller && { authorization: `Bearer ${caller.token}` }),
      };
      const response = await fetch(`${store.url}/api${path}`, { method, headers });
      await response.arrayBuffer();
      seen[route].push(response.status);
    }
  }
  expect(seen).toEqual(accessTable);
});
