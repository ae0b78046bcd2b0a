import { expect, test } from 'vitest';
import { readStorefront } from '#server/features/catalogue/browse.ts';
import { createServices } from '#server/platform/services.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
  scriptFields,
  unique,
} from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);
const revision = async () => (await store.call('GET /catalogue/changes?since=0')).data.revision;

test("a script's id is a readable slug that outlives a new name and is never reused", async () => {
  const name = unique('Café Garage');
  const first = await publishScript(store, { name });
  expect(first.id).toMatch(/^cafe-garage-\w+$/);
  expect((await admin(`PUT /scripts/${first.id}`, { name: 'Renamed' })).id).toBe(first.id);
  await admin(`DELETE /scripts/${first.id}`);
  expect((await publishScript(store, { name })).id).toBe(`${first.id}-2`);
});

test('a draft is shown only under /admin, even to an admin', async () => {
  const { id } = await publishScript(store, { status: 'draft' });
  expect((await store.call(`GET /scripts/${id}`, { token })).status).toBe(404);
  expect(JSON.stringify((await store.call('GET /scripts', { token })).data)).not.toContain(id);
  expect(JSON.stringify((await store.call('GET /catalogue/changes?since=0')).data)).not.toContain(
    id,
  );
  expect((await admin(`GET /admin/scripts/${id}`)).status).toBe('draft');
});

test('shoppers are told nothing of where the file is', async () => {
  const { id, documentation_url } = await publishScript(store);
  expect(documentation_url).toBe(`/api/admin/scripts/${id}/file`);
  const { data } = await store.call(`GET /scripts/${id}`);
  expect(Object.keys(data).filter((key) => /file|documentation/.test(key))).toEqual(['file_size']);
});

test('seller HTML keeps its formatting and loses whatever could run', async () => {
  const { full_description, description } = await publishScript(store, {
    full_description:
      '<h1>Title</h1><p onclick="x()" style="color:red">Fast <b>and</b> <a href="javascript:x()">safe</a></p><script>x()</script><iframe src="https://example.com"></iframe>',
  });
  expect(full_description).toBe('<h2>Title</h2><p>Fast <b>and</b> <a>safe</a></p>');
  expect(description).toBe('Title Fast and safe');
});

test.each([
  [{ name: ' ' }, 'Script name is required'],
  [{ full_description: '<p></p>' }, 'Description is required'],
  [{ price: -1 }, 'Please enter a valid price'],
  [{ price: 1.999 }, 'Please enter a valid price'],
  [{ category_ids: [] }, 'Please select at least one category'],
  [{ category_ids: [crypto.randomUUID()] }, 'Please select a category that exists'],
  [{ features: [''] }, 'At least one feature is required'],
  [{ script_upload: undefined }, 'Script file is required'],
  [{ sale_active: true, sale_price: 10 }, 'Sale price must be lower than regular price'],
  [{ faq: [{ question: 'Why?', answer: '' }] }, 'FAQ items must have both question and answer'],
])('a script with %j is refused', async (fields, message) => {
  const body = await scriptFields(store, fields);
  expect(await store.call('POST /scripts', { token, body })).toMatchObject({
    status: 400,
    message,
  });
});

test('uploads survive a refused save', async () => {
  const body = await scriptFields(store);
  await store.call('POST /scripts', {
    token,
    body: { ...body, category_ids: [crypto.randomUUID()] },
  });
  expect((await store.call('POST /scripts', { token, body })).status).toBe(201);
});

test('a quick toggle changes the status and nothing else', async () => {
  const before = await publishScript(store, { price: '19,99', sale_active: true, sale_price: 5 });
  const after = await admin(`PUT /scripts/${before.id}`, { is_published: false });
  expect(after).toEqual({
    ...before,
    price: 19.99,
    status: 'inactive',
    is_published: false,
    updated_at: after.updated_at,
  });
});

test('a save over a newer edit is refused', async () => {
  const { id, updated_at: base_updated_at } = await publishScript(store);
  await admin(`PUT /scripts/${id}`, { price: 11, base_updated_at });
  const stale = await store.call(`PUT /scripts/${id}`, {
    token,
    body: { price: 12, base_updated_at },
  });
  expect(stale.code).toBe('stale_edit');
});

test('a price typed in another currency than the store has is refused', async () => {
  const body = await scriptFields(store, { expected_currency: 'GBP' });
  expect((await store.call('POST /scripts', { token, body })).code).toBe('stale_edit');
  const { id } = await admin('POST /scripts', { ...body, expected_currency: 'USD' });

  const edit = { token, body: { price: 12, expected_currency: 'GBP' } };
  expect((await store.call(`PUT /scripts/${id}`, edit)).code).toBe('stale_edit');
});

test('a sold script is archived, and its buyer keeps the download', async () => {
  const [buyer, { id }] = await Promise.all([createBuyer(store), publishScript(store)]);
  await buy(store, buyer, [id]);
  expect(await admin(`DELETE /scripts/${id}`)).toEqual({ archived: true });
  expect((await store.call(`GET /scripts/${id}`)).status).toBe(404);
  expect((await store.call(`GET /download/script/${id}`, { token: buyer.token })).status).toBe(200);
});

test('a category needs a free name, and cannot be deleted while in use', async () => {
  const name = unique('Zone');
  const { id } = await admin('POST /scripts/categories', { name });
  const twin = await store.call('POST /scripts/categories', {
    token,
    body: { name: name.toUpperCase() },
  });
  expect(twin.code).toBe('name_taken');
  const script = await publishScript(store, { category_ids: [id] });
  expect((await store.call(`DELETE /scripts/categories/${id}`, { token })).code).toBe('in_use');
  await admin(`DELETE /scripts/${script.id}`);
  expect((await store.call(`DELETE /scripts/categories/${id}`, { token })).status).toBe(200);
});

test('one call gives what changed since a build', async () => {
  const [repriced, withdrawn] = [await publishScript(store), await publishScript(store)];
  const since = await revision();
  await admin(`PUT /scripts/${repriced.id}`, { price: 12 });
  await admin(`PUT /scripts/${withdrawn.id}`, { status: 'inactive' });
  expect((await store.call(`GET /catalogue/changes?since=${since}`)).data).toMatchObject({
    scripts: [{ id: repriced.id, price: 12 }],
    withdrawn: [withdrawn.id],
  });
});

test('lists and builds include every one of more than 1,000 scripts', async () => {
  const { id } = await publishScript(store);
  const columns = `name, description, short_description, full_description, installation_guide, version,
    price, status, is_featured, features, requirements, compatibility, faq, screenshot_keys`;
  await store.query(
    `insert into scripts (id, ${columns})
     select 'bulk-' || n, ${columns} from scripts, generate_series(1, 1100) n where id = $1`,
    [id],
  );
  const listed = (await store.call('GET /scripts')).data;
  const built = (await readStorefront(createServices(store.env))).scripts;
  await store.query("delete from scripts where id like 'bulk-%'");
  for (const scripts of [listed, built]) {
    expect(scripts.filter((script: { id: string }) => script.id.startsWith('bulk-'))).toHaveLength(
      1100,
    );
  }
});
