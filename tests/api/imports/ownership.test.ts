import { expect, onTestFinished, test } from 'vitest';
import { newAddress, pastSale } from '#tests/support/imports.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, buy, createBuyer, publishScript, unique } from '#tests/support/store-data.ts';
import { logIn, register, tokenMailedTo } from '../account-steps.ts';
import { importSales, ownedBy, plan } from './import-steps.ts';

const admin = await adminApi(store);
const script = await publishScript(store);
const saleTo = (email: string, fields = {}) => pastSale(email, script.name, fields);
const refunded = (sale: ReturnType<typeof saleTo>) => ({ ...sale, withheld: 'refunded' as const });

async function verify({ email, password }: Awaited<ReturnType<typeof register>>) {
  const token = await tokenMailedTo(email, /Verify/);
  await store.call(`POST /auth/verify-email/${token}`, { body: { password } });
}

async function changeAddress(user: Awaited<ReturnType<typeof createBuyer>>, email: string) {
  const { token, username, password } = user;
  await store.call('PUT /user/profile', {
    token,
    body: { username, email, current_password: password },
  });
  const route = `POST /auth/confirm-email/${await tokenMailedTo(email, /Confirm/)}`;
  return () => store.call(route, { body: { password } });
}

async function refundOrder(orderId: string) {
  const { items } = await admin(`GET /admin/purchases/${orderId}`);
  await admin(`POST /admin/purchases/${orderId}/refunds`, { itemIds: items.map(({ id }) => id) });
}

test('a proved account owns its script at once, with a key, and hears nothing', async () => {
  const { email, token } = await createBuyer(store);
  await importSales([saleTo(email), saleTo(email)]);

  const read = async (route: string) => (await store.call(route, { token })).data;
  expect(await read('GET /user/updates')).toMatchObject([{ id: script.id, is_imported: true }]);
  expect(await read(`GET /user/scripts/${script.id}/licence`)).toMatchObject({ status: 'active' });
  expect(await read('GET /user/purchases')).toEqual([]);
  expect(await store.mailTo(email)).toEqual([]);
});

test.each(['refunded', 'disputed', 'test', 'unpaid'])(
  'a sale that is %s grants nothing',
  async (withheld) => {
    const { email } = await createBuyer(store);
    await importSales([saleTo(email, { withheld })]);
    expect(await ownedBy(email)).toEqual([]);
  },
);

test('an address that can sign in without proof owns nothing until it is verified', async () => {
  await store.query('update settings set require_verification = false');
  onTestFinished(
    async () => void (await store.query('update settings set require_verification = true')),
  );
  const email = newAddress();
  await importSales([saleTo(email)]);
  const user = await register({ email });
  expect((await logIn(user)).status).toBe(200);
  await importSales([saleTo(email)]);
  expect(await ownedBy(email)).toEqual([]);

  await verify(user);
  expect(await ownedBy(email)).toEqual([script.id]);
});

test('a reset and an invitation each prove the address', async () => {
  const [forgetful, invited] = [await register(), newAddress()];
  await importSales([saleTo(forgetful.email), saleTo(invited)]);
  await store.call('POST /auth/forgot-password', { body: { email: forgetful.email } });
  await admin('POST /admin/users', { email: invited, username: unique('guest'), role: 'user' });

  for (const email of [forgetful.email, invited]) {
    expect(await ownedBy(email)).toEqual([]);
    const token = await tokenMailedTo(email, /reset|invited/i);
    await store.call(`POST /auth/reset-password/${token}`, { body: { password: 'a new secret' } });
    expect(await ownedBy(email)).toEqual([script.id]);
  }
});

test('a confirmed change of address claims its sales, and only once', async () => {
  const [user, email, onward] = [await createBuyer(store), newAddress(), newAddress()];
  const sale = saleTo(email);
  await importSales([sale]);
  const confirm = await changeAddress(user, email);
  expect(await ownedBy(user.email)).toEqual([]);
  await confirm();
  expect(await ownedBy(email)).toEqual([script.id]);

  const { token } = (await logIn({ ...user, email })).data;
  await (
    await changeAddress({ ...user, token }, onward)
  )();
  await verify(await register({ email }));
  await importSales([sale]);
  expect([await ownedBy(email), await ownedBy(onward)]).toEqual([[], [script.id]]);

  await importSales([refunded(sale)]);
  expect(await ownedBy(onward)).toEqual([]);
});

test("the seller's revocation outlasts another import", async () => {
  const { id, email } = await createBuyer(store);
  const sale = saleTo(email);
  await importSales([sale]);
  const { licences } = await admin(`GET /admin/users/${id}`);
  await admin(`DELETE /admin/users/${id}/licences/${licences[0].id}`);

  await importSales([sale, saleTo(email, { withheld: 'test' })]);
  expect(await ownedBy(email)).toEqual([]);
});

test('a later refund takes the licence back, and the older file does not restore it', async () => {
  const { email } = await createBuyer(store);
  const sale = saleTo(email);
  await importSales([{ ...sale, withheld: 'unpaid' }]);
  await importSales([sale]);
  expect(await ownedBy(email)).toEqual([script.id]);

  expect(await importSales([refunded(sale)])).toMatchObject({ sales_added: 0, sales_changed: 1 });
  const older = await plan([sale]);
  expect((await older.preview()).skipped).toMatchObject([
    { reason: expect.stringContaining('later status') },
  ]);
  await older.run();
  expect(await ownedBy(email)).toEqual([]);
});

test('a refund counts even if the other store has edited the address since', async () => {
  const { email } = await createBuyer(store);
  const sale = saleTo(email);
  await importSales([sale]);
  await importSales([{ ...refunded(sale), email: newAddress() }]);
  expect(await ownedBy(email)).toEqual([]);
});

test('a dispute that is later won restores the script, whichever file comes last', async () => {
  const { email } = await createBuyer(store);
  const paid = saleTo(email);
  const disputed = { ...paid, withheld: 'disputed' as const };
  for (const sale of [paid, disputed, paid]) await importSales([sale]);
  expect(await ownedBy(email)).toEqual([]);

  for (const sale of [{ ...paid, disputeWon: true }, disputed]) await importSales([sale]);
  expect(await ownedBy(email)).toEqual([script.id]);

  await importSales([refunded(paid)]);
  expect(await ownedBy(email)).toEqual([]);
});

test('a refund elsewhere leaves a second sale, a gift and a purchase alone', async () => {
  const [twice, gifted, customer] = [
    await createBuyer(store),
    await createBuyer(store),
    await createBuyer(store),
  ];
  await admin(`POST /admin/users/${gifted.id}/licences`, { script_id: script.id });
  await buy(store, customer, [script.id]);
  const sales = [twice, gifted, customer].map(({ email }) => saleTo(email));
  await importSales([...sales, saleTo(twice.email)]);
  await importSales(sales.map(refunded));

  for (const { email } of sales) expect(await ownedBy(email)).toEqual([script.id]);
});

test('refunding a purchase here leaves the imported right', async () => {
  const user = await createBuyer(store);
  const orderId = await buy(store, user, [script.id]);
  const sale = saleTo(user.email);
  await importSales([sale]);
  await refundOrder(orderId);
  expect(await ownedBy(user.email)).toEqual([script.id]);

  await importSales([refunded(sale)]);
  expect(await ownedBy(user.email)).toEqual([]);
});

test("a person's sales are exported, erased with them, and not imported again", async () => {
  const { email, token, password } = await createBuyer(store);
  const sales = [saleTo(email), saleTo(email, { withheld: 'refunded' })];
  await importSales(sales);
  const { data } = await store.call('GET /user/export', { token });
  expect(data.imported_sales).toMatchObject([{ email, amount: 19.99 }, { email }]);

  await store.call('DELETE /user/account', { token, body: { password } });
  const again = await plan(sales);
  expect((await again.preview()).skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('erased'),
    expect.stringContaining('erased'),
  ]);
  expect(await again.run()).toMatchObject({ sales_added: 0 });
  expect(await admin('POST /admin/past-buyers/find', { email })).toEqual([]);
});

test("deleting an unproved account leaves its address's sales", async () => {
  const { id, email } = await createBuyer(store, { last_login_at: new Date() });
  await store.query('update profiles set email_verified_at = null where id = $1', [id]);
  await importSales([saleTo(email)]);
  await admin(`DELETE /admin/users/${id}`);
  expect(await admin('POST /admin/past-buyers/find', { email })).toHaveLength(1);
});

test('support finds a past buyer who has no account, and can erase them', async () => {
  const email = newAddress();
  const sale = saleTo(email);
  await importSales([sale]);
  expect(await store.query('select 1 from auth.users where email = $1', [email])).toEqual([]);
  expect(await admin('POST /admin/past-buyers/find', { email: email.toUpperCase() })).toMatchObject(
    [{ script_name: script.name, amount: 19.99, status: 'paid', owner: null, sold_at: sale.date }],
  );

  expect(await admin('POST /admin/past-buyers/erase', { email })).toEqual({ erased: 1 });
  expect(await importSales([sale])).toMatchObject({ sales_added: 0 });
});
