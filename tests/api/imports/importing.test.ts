import { expect, test } from 'vitest';
import { SALES_PER_BATCH } from '#domain/imports/import.ts';
import { faultyLink } from '#tests/support/faulty-link.ts';
import {
  apiDestination,
  newAddress,
  pastProduct,
  pastSale,
  planImport,
} from '#tests/support/imports.ts';
import { sampleZip } from '#tests/support/sample-files.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  createBuyer,
  publishScript,
  unique,
  upload,
} from '#tests/support/store-data.ts';
import { importSales, ownedBy, plan } from './import-steps.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);
const script = await publishScript(store);

const scriptsNamed = (name: string) =>
  store.query('select id from scripts where name = $1', [name]);

test('products match by name or slug in any case, but not by a slug that loses a sign', async () => {
  const { products } = await plan([], {
    products: [
      pastProduct(script.name.toUpperCase()),
      pastProduct(script.id.replace('-', ' ')),
      pastProduct(unique('Other'), { slug: script.id.toUpperCase() }),
      pastProduct(`${script.name}+`),
    ],
  });
  const match = { action: 'match', scriptId: script.id };
  expect(products.map(({ choice }) => choice)).toEqual([match, match, match, { action: 'create' }]);
});

test('a preview says what would happen to each row, and writes nothing', async () => {
  const [known, moved] = [pastSale(newAddress(), script.name), pastSale(newAddress(), script.name)];
  await importSales([known, moved]);
  const fresh = pastSale(newAddress(), unique('Unseen'), { row: 4 });
  const preview = await (
    await plan([known, { ...moved, row: 3, email: newAddress() }, fresh])
  ).preview();

  expect(preview).toMatchObject({
    known: [{ row: 2 }],
    skipped: [{ row: 3, reason: expect.stringContaining('another address') }],
    new: [{ row: 4 }],
    changed: [],
  });
  expect(await scriptsNamed(fresh.product)).toEqual([]);
  expect(await admin('POST /admin/past-buyers/find', { email: fresh.email })).toEqual([]);
});

test('a new product becomes a clean draft, which sells once it is finished', async () => {
  const [name, category, owner] = [unique('Draft'), unique('Jobs'), await createBuyer(store)];
  const description = '<b onclick="steal()">Bold</b><script>steal()</script>\n\nMore';
  const products = [
    pastProduct(name, { description, categories: [category, category.toUpperCase()] }),
  ];
  await importSales([pastSale(owner.email, name)], { products });
  const id = name.toLowerCase();
  expect(await admin(`GET /admin/scripts/${id}`)).toMatchObject({
    status: 'draft',
    price: 19.99,
    short_description: 'Bold More',
    full_description: '<p><b>Bold</b></p><p>More</p>',
    categories: [{ name: category }],
  });
  const standing = async () => (await store.call('GET /user/updates', { token: owner.token })).data;
  expect(await standing()).toMatchObject([{ id, current: null, listed: false }]);

  const body = { status: 'active', features: ['One thing'] };
  expect((await store.call(`PUT /scripts/${id}`, { token, body })).message).toContain(
    'no file yet',
  );
  const script_upload = await upload(store, 'script', 'draft.zip', await sampleZip());
  await admin(`PUT /scripts/${id}`, { ...body, script_upload });
  expect(await standing()).toMatchObject([{ id, current: { version: '1.0.0' } }]);
});

test('repeating an import changes nothing, even after its script is renamed', async () => {
  const sale = pastSale(newAddress(), `${unique('Renamed')}!`);
  expect(await importSales([sale])).toMatchObject({ scripts_created: 1, sales_added: 1 });
  await store.query('update scripts set name = $1 where name = $2', [unique('New'), sale.product]);
  const unchanged = { scripts_created: 0, sales_added: 0, sales_changed: 0 };
  expect(await importSales([sale])).toMatchObject(unchanged);
  expect(await importSales([sale], { choice: { action: 'create' } })).toMatchObject(unchanged);
});

test("the seller's choice for a product is remembered, and can be corrected", async () => {
  const [{ email }, other] = [await createBuyer(store), await publishScript(store)];
  const sales = [pastSale(email, unique('Old name'))];
  await importSales(sales, { choice: { action: 'skip' } });
  expect(await importSales(sales)).toMatchObject({ scripts_created: 0, sales_total: 0 });

  await importSales(sales, { choice: { action: 'match', scriptId: script.id } });
  expect(await importSales(sales)).toMatchObject({ scripts_created: 0, sales_changed: 0 });
  expect(await ownedBy(email)).toEqual([script.id]);

  await importSales(sales, { choice: { action: 'match', scriptId: other.id } });
  expect(await ownedBy(email)).toEqual([other.id]);
});

test('importing again corrects a misread amount or day, but not a mere time', async () => {
  const sale = pastSale(newAddress(), script.name, { date: '2025-03-04T10:00:30.000Z' });
  await importSales([sale]);
  const rounded = { ...sale, date: '2025-03-04T10:00:00.000Z' };
  expect(await importSales([rounded])).toMatchObject({ sales_changed: 0 });

  const date = '2025-04-03T10:00:30.000Z';
  expect(await importSales([{ ...sale, date }])).toMatchObject({ sales_changed: 1 });
  await importSales([{ ...sale, date, amount: 199_900 }]);
  expect(await admin('POST /admin/past-buyers/find', { email: sale.email })).toMatchObject([
    { amount: 1999, sold_at: date },
  ]);
});

test('a script with imported sales is archived, not deleted', async () => {
  const { id, name } = await publishScript(store);
  await importSales([pastSale(newAddress(), name)]);
  await admin(`DELETE /scripts/${id}`);
  expect(await store.query('select status from scripts where id = $1', [id])).toEqual([
    { status: 'archived' },
  ]);
});

test('a batch whose answer is lost is counted once, and a stopped import resumes', async () => {
  const sales = Array.from({ length: SALES_PER_BATCH + 5 }, () =>
    pastSale(newAddress(), script.name),
  );
  using link = await faultyLink(store.url);
  const planned = await planImport(await apiDestination(store, link.url), sales);
  const stopping = new AbortController();
  link.cut({ after: 2, performed: true });
  const first = planned.run({
    signal: stopping.signal,
    onRetry: link.mend,
    onProgress: ({ done }) => void (done > SALES_PER_BATCH && stopping.abort()),
  });
  await expect(first).rejects.toThrow('aborted');
  const [stopped] = await admin('GET /admin/imports');
  expect(stopped).toMatchObject({ sales_done: SALES_PER_BATCH, finished_at: null });

  expect(await planned.run()).toMatchObject({ id: stopped.id, sales_added: sales.length });
});

test('a batch that is not valid is refused whole, with its cause', async () => {
  const start = {
    file_name: 'a.csv',
    format: 'csv-sales',
    fingerprint: unique('f'),
    sales_total: 1,
  };
  const { id } = await admin('POST /admin/imports', start);
  const sale = {
    key: unique('sale'),
    email: newAddress(),
    product_key: 'a',
    script_id: script.id,
    amount_cents: 1,
    currency: null,
    sold_at: '2025-01-01T00:00:00Z',
    status: 'paid',
  };
  const send = async (...sales: object[]) =>
    (await store.call(`POST /admin/imports/${id}/sales`, { token, body: { offset: 0, sales } }))
      .message;

  expect(await send(sale, sale)).toContain('same key');
  expect(await send(sale, { ...sale, key: 'another' })).toContain('more sales');
  expect(await send({ ...sale, script_id: unique('gone') })).toContain('no longer exists');
  expect(await admin('POST /admin/past-buyers/find', { email: sale.email })).toEqual([]);
});
