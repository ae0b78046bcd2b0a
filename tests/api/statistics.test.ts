import { createHash, randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '#domain/time/day.ts';
import { startBackend } from '#tests/support/backend.ts';
import { adminApi, createBuyer, publishScript } from '#tests/support/store-data.ts';

// A store of its own, since the figures cover every order there is.
const store = await startBackend();
afterAll(() => store.stop());
const admin = await adminApi(store);

const today = Math.floor(Date.now() / DAY_MS) * DAY_MS;
const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** The same scatter on every run. */
function pick<Value>(seed: string, values: Value[]): Value {
  return values[createHash('md5').update(seed).digest().readUInt32BE() % values.length] as Value;
}

test('a new store has zeros, no rates, and its first steps ahead', async () => {
  expect(await admin('GET /admin/stats')).toMatchObject({
    totalRevenue: 0,
    totalPurchases: 0,
    averageOrderValue: 0,
    totalUsers: 1,
    trend: [{ revenue: 0, orders: 0 }],
    popularPackages: [],
    recentPurchases: [],
    conversion: { rate: null },
    refunds: { rate: null },
  });
  expect(await admin('GET /admin/overview')).toEqual({
    unansweredMessages: 0,
    unansweredReviews: 0,
    failedDeliveries: 0,
    hasScriptOnSale: false,
    hasSold: false,
  });
  await expect(admin('GET /admin/stats?period=week')).rejects.toThrow('period must be one of');
});

test('the overview counts unanswered messages, and mail until it is delivered', async () => {
  const body = { name: 'Ada', email: 'ada@example.com', subject: 'Hi', message: 'x'.repeat(20) };
  {
    using changes = new DisposableStack();
    changes.use(store.reconfigure({ SMTP_HOST: '' }));
    await store.call('POST /contact', { body });
    await store.idle();
  }
  const waiting = { unansweredMessages: 1, failedDeliveries: 1 };
  expect(await admin('GET /admin/overview')).toMatchObject(waiting);
  await store.query('update public.outbox set due_at = now() where delivered_at is null');
  await store.runJobs();
  expect((await admin('GET /admin/overview')).failedDeliveries).toBe(0);
});

describe('over 1,500 orders', () => {
  const scripts: string[] = [];
  const buyers: string[] = [];
  let orders: ReturnType<typeof makeOrder>[] = [];

  function makeOrder(index: number) {
    const choose = <Value>(what: string, values: Value[]) => pick(`${what} ${index}`, values);
    const price = choose('price', [0, 99, 1999, 1999, 3333]);
    const lines = scripts.slice(
      ...choose<[number, number]>('lines', [
        [0, 1],
        [0, 2],
        [1, 2],
        [2, 3],
      ]),
    );
    const items = lines.map((script_id) => ({ id: randomUUID(), script_id }));
    const total = price * items.length;
    const fates = [
      'kept',
      'kept',
      'kept',
      'kept',
      'unpaid',
      'refunded',
      'line',
      'goodwill',
      'lost',
    ];
    const fate = total === 0 ? 'kept' : choose('fate', fates);
    // A day's first and last moments, where a period's edge would go wrong.
    const daysAgo = choose('day', [...Array(400).keys()]);
    const at = today - daysAgo * DAY_MS + choose('time', [index, DAY_MS - 1 - index]);
    return {
      id: randomUUID(),
      user_id: choose('erased', [true, false, false]) ? null : buyers[index % buyers.length],
      currency: choose('currency', ['USD', 'USD', 'EUR']),
      country: choose('country', ['US', 'US', 'DE', 'BR', null]),
      at,
      paid_at: fate === 'unpaid' ? null : new Date(at).toISOString(),
      total,
      refunded: { refunded: total, line: price, goodwill: 50 }[fate] ?? 0,
      charged_back: fate === 'lost' ? total : 0,
      refunded_item: fate === 'line' ? items[0]?.id : null,
      items,
    };
  }

  beforeAll(async () => {
    for (const name of ['A', 'B', 'C']) scripts.push((await publishScript(store, { name })).id);
    for (let count = 0; count < 4; count += 1) buyers.push((await createBuyer(store)).id);
    orders = Array.from({ length: 1500 }, (_, index) => makeOrder(index));
    await store.query(
      `with given as (
         select * from jsonb_to_recordset($1::text::jsonb) as o (
           id uuid, user_id uuid, currency text, country text, paid_at timestamptz, total int,
           refunded int, charged_back int, refunded_item uuid, items jsonb)
       ), orders as (
         insert into public.orders (id, user_id, currency, ip_country, paid_at, subtotal, total,
           refunded, charged_back, payment_method, tax, tax_rate, tax_included, reverse_charge)
         select id, user_id, currency, country, paid_at, total, total, refunded, charged_back,
           case total when 0 then 'free' else 'stripe' end, 0, 0, false, false
         from given
       ), items as (
         insert into public.order_items (id, order_id, script_id, position, name, version, price, net, tax)
         select i.id, given.id, i.script_id, 0, i.script_id, '1', 0, 0, 0
         from given, jsonb_to_recordset(items) as i (id uuid, script_id text)
       ), payments as (
         insert into public.payments (id, order_id, provider, flow, status, expires_at)
         select id, id, 'stripe', 'redirect', 'paid', now() from given where refunded_item is not null
       )
       insert into public.refunds (order_id, payment_id, origin, status, amount, item_ids)
       select id, id, 'seller', 'succeeded', refunded, array[refunded_item]
       from given where refunded_item is not null`,
      [JSON.stringify(orders)],
    );
    await store.query(
      `insert into public.script_views
       select public.utc_day() - days_ago, $1, 100 from generate_series(0, 44) as days_ago`,
      [scripts[0]],
    );
  });

  const STARTS = {
    '7d': today - 6 * DAY_MS,
    '30d': today - 29 * DAY_MS,
    '90d': today - 89 * DAY_MS,
    year: Date.UTC(new Date(today).getUTCFullYear(), 0),
    all: 0,
  };
  const cases = Object.entries(STARTS).flatMap(([period, start]) =>
    ['USD', 'EUR'].map((currency) => ({ period, start, currency })),
  );

  test.each(cases)('$period in $currency equals a sum made here', async (chosen) => {
    const { period, start, currency } = chosen;
    const stats = await admin(`GET /admin/stats?period=${period}&currency=${currency}`);

    type Order = (typeof orders)[number];
    const net = (order: Order) => order.total - order.refunded - order.charged_back;
    const money = (list: Order[], amount = net) =>
      sum(list.filter((order) => order.currency === currency).map(amount)) / 100;
    const everPaid = orders.filter((order) => order.paid_at);
    const everKept = everPaid.filter((order) => order.total === 0 || net(order) > 0);
    const paid = everPaid.filter(({ at }) => at >= start);
    const kept = everKept.filter(({ at }) => at >= start);
    const earning = kept.filter((order) => order.total > 0 && order.currency === currency);
    const linesOf = (list: Order[]) =>
      list.flatMap((order) => order.items.filter(({ id }) => id !== order.refunded_item));
    const thisMonth = (order: Order) => dayOf(order.at).startsWith(dayOf(today).slice(0, 7));
    expect(everPaid.length).toBeGreaterThan(1000);

    expect(stats).toMatchObject({
      totalRevenue: money(paid),
      totalPurchases: kept.length,
      averageOrderValue: Math.round(sum(earning.map(net)) / earning.length) / 100,
      recentRevenue: money(everPaid.filter(thisMonth)),
      recentPurchaseCount: everKept.filter(thisMonth).length,
      refunds: {
        refunded: money(paid, (order) => order.refunded),
        chargedBack: money(paid, (order) => order.charged_back),
      },
    });

    const prefixLength = stats.step === 'day' ? 10 : 7;
    for (const point of stats.trend) {
      const within = (order: Order) =>
        dayOf(order.at).startsWith(point.start.slice(0, prefixLength));
      expect(point).toMatchObject({
        revenue: money(paid.filter(within)),
        orders: kept.filter(within).length,
      });
    }
    expect(sum(stats.trend.map((point: { orders: number }) => point.orders))).toBe(kept.length);

    const sellers = Object.entries(Object.groupBy(linesOf(kept), (line) => line.script_id))
      .map(([id, lines = []]) => ({ id, purchaseCount: lines.length }))
      .sort((a, b) => b.purchaseCount - a.purchaseCount || a.id.localeCompare(b.id));
    expect(stats.popularPackages).toMatchObject(sellers);

    const byTime = kept.toSorted((a, b) => a.at - b.at);
    const customers = [
      ...new Map(byTime.map((order) => [order.user_id ?? order.id, order])).values(),
    ];
    const erased = customers.filter((order) => !order.user_id).length;
    expect(stats.customers).toMatchObject({ new: erased, returning: customers.length - erased });
    for (const { country, customers: count } of stats.customers.countries) {
      expect(count).toBe(customers.filter((order) => order.country === country).length);
    }

    const counted = Math.max(start, today - 44 * DAY_MS);
    const views = ((today - counted) / DAY_MS + 1) * 100;
    const sold = linesOf(kept.filter(({ at }) => at >= counted)).length;
    expect(stats.conversion).toEqual({
      views,
      sold,
      rate: expect.closeTo((sold / views) * 100, 1),
    });
  });
});
