import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { faultyLink } from '#tests/support/faulty-link.ts';
import { adminAccount, adminApi, createBuyer, publishScript } from '#tests/support/store-data.ts';
import { addRareTroubles } from './rare-troubles.ts';
import { tradingDay } from './trading-day.ts';

const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const VISITS = 260;
const PRICES = [
  0.99, 4.5, 9.99, 12, 14.95, 19.99, 24.99, 29, 34.99, 39.9, 44.44, 49.99, 7.77, 8.01, 61,
];
/** Mail stays in the outbox, where it can be counted. */
const NO_MAIL = { SMTP_HOST: '' };

const store = await startBackend();
afterAll(() => store.stop());

async function reconcileEverything() {
  await store.query('update payments set check_at = now() where check_at is not null');
  while ((await store.query('select from payments where check_at <= now()')).length > 0) {
    await store.runJobs(NO_MAIL);
  }
}

beforeAll(async () => {
  const admin = await adminApi(store);
  const { settings } = await admin('GET /admin/tax');
  const registrations = ['DE', 'FI'].map((country) => ({ country, rate: null }));
  const seller = {
    seller_name: 'Seller',
    seller_address: 'Street 1',
    seller_country: 'DE',
    seller_vat_number: 'DE123456789',
  };
  await admin('PUT /admin/tax', { ...settings, ...seller, mode: 'country', registrations });
  const scripts = [];
  for (const price of PRICES) scripts.push(await publishScript(store, { price }));
  const buyers = await Promise.all(Array.from({ length: VISITS / 10 }, () => createBuyer(store)));

  using database = await faultyLink(store.env.SUPABASE_URL);
  using _ = store.reconfigure({
    ...NO_MAIL,
    SUPABASE_URL: database.url,
    PROVIDER_TIMEOUT_MS: '700',
  });
  await store.sandbox.setWebhookMode('drop');
  const rolls = await fc.sample(fc.noBias(fc.nat(999_999)), { seed: SEED, numRuns: 30_000 });
  const dice = rolls.map((roll) => roll / 1e6);
  const day = tradingDay({ store, database, adminToken: (await adminAccount(store)).token, dice });

  for (let visit = 0; visit < VISITS; visit += 1) {
    const buyer = buyers[visit % buyers.length];
    const wanted = scripts[Math.floor(visit / buyers.length)];
    await day.shop(buyer, day.chance(0.3) ? [wanted, day.pick(scripts)] : [wanted]);
    if (day.chance(0.6)) await day.afterSale();
    await day.deliverSomeWebhooks();
  }
  using _patient = store.reconfigure(NO_MAIL);
  await addRareTroubles(store, scripts[2].id);
  // Reconciling can capture an approved PayPal order, and that capture can be a slow one.
  await reconcileEverything();
  await day.close();
  await reconcileEverything();
}, 400_000);

/** Each payment that the sandbox holds money for, or did, beside the store's record of it. */
async function ledger() {
  const rows = await store.query(
    `select p.provider_ref, o.id, o.user_id, o.refunded, o.charged_back,
       case when p.status = 'paid' then o.total - o.refunded - o.charged_back else 0 end as kept,
       (select count(*)::int from order_items i where i.order_id = o.id and not exists (
          select from licences where user_id = o.user_id and script_id = i.script_id and status = 'active'
       )) as undelivered,
       (select count(*)::int from licences l join order_items i on i.id = l.order_item_id
        where i.order_id = o.id and l.status = 'active') as active
     from payments p join orders o on o.id = p.order_id`,
  );
  const paid = (await store.sandbox.payments()).filter(({ status }) => status === 'paid');
  return paid.map((theirs) => ({
    theirs,
    ours: rows.find((row) => row.provider_ref === theirs.checkoutId),
  }));
}

test('the day had hundreds of orders, and every kind of trouble at both providers', async () => {
  expect((await store.query('select from orders')).length).toBeGreaterThanOrEqual(200);
  const payments = await store.sandbox.payments();
  for (const provider of ['stripe', 'paypal']) {
    const own = payments.filter((payment) => payment.provider === provider);
    const seen = own.flatMap(({ status, refunds, dispute }) => [
      status,
      dispute?.status,
      ...refunds.map((r) => `refund ${r.status}`),
    ]);
    expect(seen).toEqual(
      expect.arrayContaining(['paid', 'failed', 'won', 'lost', 'refund succeeded']),
    );
  }
});

test("the store's books equal the sandbox's to the cent, payment by payment", async () => {
  const entries = await ledger();
  expect(entries.filter(({ ours, theirs }) => ours?.kept !== theirs.kept)).toEqual([]);
  const [{ kept }] = await store.query(
    'select sum(total - refunded - charged_back)::int as kept from orders where paid_at is not null',
  );
  expect(kept).toBe(entries.reduce((sum, { theirs }) => sum + theirs.kept, 0));
});

test('every order that was paid and kept is delivered', async () => {
  const untroubled = (await ledger()).filter(
    ({ theirs }) =>
      theirs.refunds.every(({ status }) => status === 'failed') &&
      (theirs.dispute?.status ?? 'won') === 'won',
  );
  expect(untroubled.length).toBeGreaterThan(50);
  expect(untroubled.filter(({ ours }) => ours?.undelivered !== 0)).toEqual([]);
});

test('no licence is active on an order that is unpaid, wholly returned or in dispute', async () => {
  const earning = (await ledger()).filter(
    ({ theirs }) =>
      theirs.kept > 0 && !['inquiry', 'chargeback'].includes(theirs.dispute?.status ?? ''),
  );
  const active = await store.query("select from licences where status = 'active'");
  expect(earning.reduce((sum, { ours }) => sum + Number(ours?.active), 0)).toBe(active.length);
});

test('each paid order has one receipt, and invoices that add up to what it has not refunded', async () => {
  const wrong = await store.query(
    `select id from orders o where paid_at is not null and (
       1 <> (select count(*) from outbox where kind = 'receipt' and payload ->> 'id' = o.id::text)
       or total - refunded is distinct from (
         select sum(case kind when 'invoice' then net + tax else -net - tax end) from invoices where order_id = o.id
       ))`,
  );
  expect(wrong).toEqual([]);
});

test.each(['INV', 'CN'])('%s numbers have no gaps', async (prefix) => {
  const rows = await store.query(
    'select number from invoices where starts_with(number, $1) order by number',
    [prefix],
  );
  expect(rows.length).toBeGreaterThan(10);
  expect(rows).toEqual(
    rows.map((_, index) => ({ number: `${prefix}-${String(index + 1).padStart(6, '0')}` })),
  );
});
