import { expect, test } from 'vitest';
import { bucketOf, ratingOf, vitalNames } from '#domain/statistics/web-vitals.ts';
import { fromIp, newIp } from '#tests/support/backend.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, publishScript } from '#tests/support/store-data.ts';

const send = (body: unknown, headers = {}) => store.call('POST /beacon', { body, headers });
const viewsOf = (id: string) =>
  store.query('select views from public.script_views where script_id = $1', [id]);

test("views add up in one row a day, except a crawler's, a draft's or an unknown script's", async () => {
  const { id } = await publishScript(store);
  const draft = await publishScript(store, { status: 'draft' });
  const replies = await Promise.all([
    send({ view: id }),
    send({ view: id }),
    send({ view: id }, { 'user-agent': 'Mozilla/5.0 (compatible; Examplebot/2.1)' }),
    send({ view: draft.id }),
    send({ view: 'no-such-script' }),
  ]);

  for (const { status, headers } of replies) {
    expect([status, headers.getSetCookie()]).toEqual([200, []]);
  }
  expect(await viewsOf(id)).toEqual([{ views: 2 }]);
  expect(await viewsOf(draft.id)).toEqual([]);
});

test('one network counts for no more than 120 beacons an hour', async () => {
  const { id } = await publishScript(store);
  const headers = fromIp(newIp());
  await Promise.all(Array.from({ length: 125 }, () => send({ view: id }, headers)));
  expect(await viewsOf(id)).toEqual([{ views: 120 }]);
});

test.each([
  { vitals: { LCP: -1 } },
  { vitals: { LCP: '5' } },
  { vitals: { FPS: 60 } },
  { page: '/reset-password/secret' },
  { view: 'x'.repeat(201) },
])('junk is refused: %j', async (body) => {
  expect((await send(body)).status).toBe(400);
});

test('web vitals come back as 75th percentiles, by kind of page and for all', async () => {
  for (const LCP of [800, 1234, 2500, 9e99]) await send({ page: 'home', vitals: { LCP, CLS: 0 } });
  for (const LCP of [3001, 3001, 3001, 3001]) await send({ page: 'list', vitals: { LCP } });

  const admin = await adminApi(store);
  expect(await admin('GET /admin/web-vitals')).toEqual(
    expect.arrayContaining([
      { page: 'home', metric: 'LCP', p75: 2500, samples: 4 },
      { page: 'home', metric: 'CLS', p75: 0, samples: 4 },
      { page: 'list', metric: 'LCP', p75: 3100, samples: 4 },
      { page: 'all', metric: 'LCP', p75: 3100, samples: 8 },
    ]),
  );
});

test.each(vitalNames)('%s has a few hundred buckets, none of which changes a rating', (name) => {
  const divisor = name === 'CLS' ? 1000 : 1;
  const values = Array.from({ length: 140_000 }, (_, half) => half / 2 / divisor);
  expect(new Set(values.map((value) => bucketOf(name, value))).size).toBeLessThan(400);
  expect(values.filter((v) => ratingOf(name, bucketOf(name, v)) !== ratingOf(name, v))).toEqual([]);
});
