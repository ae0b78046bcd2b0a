import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { afterAll, describe, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { adminAccount, buy, createBuyer, publishScript } from '#tests/support/store-data.ts';

// Thousands of rows would slow every other test, so these have a store of their own.
const store = await startBackend();
afterAll(() => store.stop());
const { token } = await adminAccount(store);

const ORDERS = '/api/admin/exports/orders.csv';
const CUSTOMERS = '/api/admin/exports/customers.csv';

async function download(path: string, betweenParts?: () => Promise<unknown>) {
  const parts: Buffer[] = [];
  let next: string | undefined = path;
  while (next) {
    const response = await fetch(store.url + next, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(response.status).toBe(200);
    parts.push(Buffer.from(await response.arrayBuffer()));
    next = /<(.+)>; rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
    if (next) await betweenParts?.();
  }
  const file = Buffer.concat(parts);
  const rows = parse<Record<string, string>>(file, { bom: true, columns: true });
  return { parts, text: file.toString(), rows };
}

async function addOrders(count: number, fields: (index: number) => object) {
  const orders = Array.from({ length: count }, (_, index) => ({
    id: randomUUID(),
    status: 'completed',
    payment_method: 'stripe',
    currency: 'USD',
    subtotal: 1000,
    tax: 0,
    total: 1000,
    refunded: 0,
    charged_back: 0,
    tax_rate: 0,
    tax_included: false,
    reverse_charge: false,
    created_at: '2024-05-01T12:00:00Z',
    paid_at: '2024-05-01T12:00:00Z',
    ...fields(index),
  }));
  // As one parameter, since PGlite stops answering after a statement with tens of thousands.
  const columns = Object.keys(orders[0] ?? {}).join();
  await store.query(
    `insert into public.orders (${columns})
     select ${columns} from jsonb_populate_recordset(null::public.orders, $1::text::jsonb)`,
    [JSON.stringify(orders)],
  );
  return orders;
}

describe('the export of orders', () => {
  test('describes a real purchase and its refund', async () => {
    const buyer = await createBuyer(store);
    const scripts = [await publishScript(store, { price: 19.99 }), await publishScript(store)];
    const id = await buy(store, buyer, [scripts[0].id, scripts[1].id]);
    const { data: order } = await store.call(`GET /admin/purchases/${id}`, { token });
    const body = { itemIds: [order.items[1].id] };
    await store.call(`POST /admin/purchases/${id}/refunds`, { token, body });

    const { rows } = await download(`${ORDERS}?search=${id}`);
    expect(rows).toMatchObject([
      {
        'Order ID': id,
        Email: buyer.email,
        Scripts: `${scripts[0].name}; ${scripts[1].name}`,
        'Transaction ID': order.transaction_id,
        Currency: 'USD',
        Total: '29.99',
        Refunded: '10',
        'Net received': '19.99',
      },
    ]);
  });

  test('holds each of 2,300 matching orders once, while new ones arrive', async () => {
    // Many share a moment, and the rest differ by less than JavaScript's dates can tell.
    const wanted = await addOrders(2300, (index) => ({
      billing_email: 'bulk@example.com',
      created_at: `2024-05-01T12:00:00.00000${index % 7}Z`,
    }));
    await addOrders(5, () => ({ billing_email: 'other@example.com' }));
    const addNewer = () =>
      addOrders(1, () => ({ billing_email: 'bulk@example.com', created_at: new Date() }));

    const { parts, text, rows } = await download(`${ORDERS}?search=bulk@`, addNewer);
    expect(parts).toHaveLength(3);
    expect(rows.map((row) => row['Order ID']).sort()).toEqual(wanted.map(({ id }) => id).sort());
    expect(text.lastIndexOf('\ufeff')).toBe(0);
  });

  test('keeps every part under the size that a function may answer', async () => {
    const long = { billing_email: 'long@example.com', billing_address: 'Ж'.repeat(20_000) };
    await addOrders(160, () => long);

    const { parts, text, rows } = await download(`${ORDERS}?search=long@`);
    expect(rows).toHaveLength(160);
    expect(Buffer.byteLength(text)).toBeGreaterThan(6e6);
    for (const part of parts) expect(part.toString('base64').length).toBeLessThan(6e6);
  });

  test("follows the list's status and dates, and counts nothing received for an unpaid order", async () => {
    const failed = (day: string) => ({
      status: 'failed',
      paid_at: null,
      created_at: `${day}T23:59Z`,
    });
    const orders = [failed('2023-01-09'), failed('2023-01-10'), failed('2023-01-11')];
    const [, wanted] = await addOrders(
      4,
      (index) => orders[index] ?? { created_at: '2023-01-10T12:00Z' },
    );

    const { rows } = await download(
      `${ORDERS}?status=failed&startDate=2023-01-10&endDate=2023-01-10`,
    );
    expect(rows).toMatchObject([
      { 'Order ID': wanted?.id, 'Created (UTC)': '2023-01-10 23:59:00', 'Net received': '0' },
    ]);
  });

  test('turns no text into a formula, and keeps quotes, commas and line breaks', async () => {
    const formulas = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1'];
    const billing_address = 'Flat "2", Οδός 1\nAthens';
    await addOrders(formulas.length, (index) => ({
      billing_email: 'formula@example.com',
      billing_name: formulas[index],
      billing_address,
    }));

    const { rows } = await download(`${ORDERS}?search=formula@`);
    expect(rows.map((row) => row['Billing name']).sort()).toEqual(
      formulas.map((text) => `'${text}`).sort(),
    );
    expect(rows[0]?.['Billing address']).toBe(billing_address);
  });

  test('has only its headings when nothing matches', async () => {
    const { text } = await download(`${ORDERS}?search=nobody-at-all`);
    expect(text).toMatch(/^\ufeffOrder ID,.*\r\n$/);
  });

  test('refuses a cursor that it did not give', async () => {
    const reply = await store.call('GET /admin/exports/orders.csv?after=yesterday', { token });
    expect(reply).toMatchObject({ status: 400, code: 'invalid_input' });
  });
});

describe('the export of customers', () => {
  test('gives what each has spent by currency, net of what went back', async () => {
    const { id } = await createBuyer(store, { first_name: '=1+1' });
    const orders = [
      {},
      { refunded: 250 },
      { currency: 'EUR', charged_back: 100 },
      { status: 'uncompleted', paid_at: null },
    ];
    await addOrders(orders.length, (index) => ({ user_id: id, ...orders[index] }));

    const { rows } = await download(CUSTOMERS);
    expect(rows.find((row) => row['Customer ID'] === id)).toMatchObject({
      'First name': "'=1+1",
      'Paid orders': '3',
      'Net spent (USD)': '17.5',
      'Net spent (EUR)': '9',
      'Net spent (GBP)': '0',
    });
  });

  test('holds each of more than 1,000 accounts once', async () => {
    await store.query(`
      with added as (
        insert into auth.users (id, email)
        select gen_random_uuid(), 'many' || n || '@example.com' from generate_series(1, 1200) n
        returning id, email
      )
      insert into public.profiles (id, username, email) select id, email, email from added
    `);

    const { parts, rows } = await download(CUSTOMERS);
    const emails = rows.map((row) => row.Email).filter((email) => email?.startsWith('many'));
    expect(parts).toHaveLength(2);
    expect(emails).toHaveLength(1200);
    expect(new Set(emails).size).toBe(1200);
  });
});
