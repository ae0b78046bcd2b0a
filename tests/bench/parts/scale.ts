import { execFileSync } from 'node:child_process';
import { parse } from 'csv-parse/sync';
import { adminAccount, buy, createBuyer } from '#tests/support/store-data.ts';
import { adminRequests } from '../admin-requests.ts';
import { median, timed, type Figure } from '../figures.ts';
import { seedScripts, seedTrade } from '../seed.ts';
import { outboxEmptied, pricedScripts } from '../shopping.ts';
import { startBenchStore, type BenchStore } from '../store.ts';

const SMALL = { scripts: 100, users: 10_000, orders: 20_000 };
const LARGE = { scripts: 1000, users: 100_000, orders: 200_000 };
/** With fewer, two stores of the same size differ by more than a tenth. */
const PURCHASES = 700;
const ADMIN_LIMIT_MS = 300;
/** Allows for noise. */
const SAME_SPEED = 1.1;
/** What a Netlify function may reply with. */
const REPLY_LIMIT_MB = 6;

async function grow(store: BenchStore, { scripts, users, orders }: typeof SMALL) {
  await seedScripts(store, scripts);
  await seedTrade(store, { users, orders });
}

async function read(store: BenchStore, path: string, token: string) {
  const response = await fetch(store.url + path, { headers: { authorization: `Bearer ${token}` } });
  const body = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${body.toString()}`);
  return { body, headers: response.headers };
}

/** One purchase and its download, timed, by a buyer who has bought the scripts before it. */
async function* purchases(store: BenchStore, scripts: string[]) {
  for (;;) {
    const buyer = await createBuyer(store);
    for (const id of scripts) {
      const Checkout = await timed(() => buy(store, buyer, [id]));
      await outboxEmptied(store);
      const Download = await timed(() => read(store, `/api/download/script/${id}`, buyer.token));
      yield { Checkout, Download };
    }
  }
}

/** The two stores take turns, since the machine's speed drifts. The first half only warms up. */
async function* shoppingTimes(large: BenchStore, scripts: string[]): AsyncGenerator<Figure> {
  await using small = await startBenchStore();
  await grow(small, SMALL);
  const [atSmall, atLarge] = [purchases(small, scripts), purchases(large, scripts)];
  const turns = [];
  while (turns.length < PURCHASES) {
    turns.push({ small: (await atSmall.next()).value, large: (await atLarge.next()).value });
  }

  const settled = turns.slice(PURCHASES / 2);
  for (const step of ['Checkout', 'Download'] as const) {
    const before = median(settled.map((turn) => turn.small[step]));
    const after = median(settled.map((turn) => turn.large[step]));
    yield { name: `${step} at ${SMALL.orders} orders`, value: before, unit: 'ms' };
    yield { name: `${step} at ${LARGE.orders} orders`, value: after, unit: 'ms' };
    const name = `${step}, large against small`;
    yield { name, value: after / before, unit: 'times', atMost: SAME_SPEED };
  }
}

async function* adminTimes(store: BenchStore, token: string): AsyncGenerator<Figure> {
  for (const [screen, paths] of Object.entries(await adminRequests(store))) {
    const medians: number[] = [];
    for (const path of paths) {
      const once = () => timed(() => read(store, `/api${path}`, token));
      const value = median([await once(), await once(), await once()]);
      medians.push(value);
      if (value > ADMIN_LIMIT_MS) yield { name: path, value, unit: 'ms', atMost: ADMIN_LIMIT_MS };
    }
    const name = `${screen}, slowest of ${paths.length} requests`;
    yield { name, value: Math.max(...medians), unit: 'ms', atMost: ADMIN_LIMIT_MS };
  }
}

const memoryMb = ({ pid }: BenchStore) =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;

async function* exportFigures(
  store: BenchStore,
  token: string,
  subject: string,
  table: string,
): AsyncGenerator<Figure> {
  const ids: string[] = [];
  const parts: { ms: number; mb: number; memory: number }[] = [];
  const before = memoryMb(store);
  let next: string | undefined = `/api/admin/exports/${subject}.csv`;
  while (next) {
    const start = performance.now();
    const { body, headers } = await read(store, next, token);
    parts.push({ ms: performance.now() - start, mb: body.length / 1e6, memory: memoryMb(store) });
    ids.push(...parse(body, { from: ids.length === 0 ? 2 : 1, bom: true }).map(([id = '']) => id));
    next = /<(.+)>; rel="next"/.exec(headers.get('link') ?? '')?.[1];
  }

  const stored = await store.sql`select id from ${store.sql(table)}`;
  const exported = new Set(ids);
  const wrong = stored.filter(({ id }) => !exported.has(id)).length + ids.length - exported.size;
  const most = (key: 'mb' | 'memory') => Math.max(...parts.map((part) => part[key]));
  const name = `Export of ${ids.length} ${subject}`;
  const seconds = parts.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  yield { name: `${name}, in ${parts.length} parts`, value: seconds, unit: 's' };
  yield { name: `${name}: missing or repeated`, value: wrong, unit: 'rows', atMost: 0 };
  yield { name: `${name}: largest part`, value: most('mb'), unit: 'MB', atMost: REPLY_LIMIT_MB };
  yield { name: `${name}: peak growth in memory`, value: most('memory') - before, unit: 'MB' };
}

export async function* measure(): AsyncGenerator<Figure> {
  await using store = await startBenchStore();
  const scripts = await pricedScripts(store);
  await grow(store, LARGE);
  yield* shoppingTimes(store, scripts);

  const { token } = await adminAccount(store);
  yield* adminTimes(store, token);
  yield* exportFigures(store, token, 'orders', 'orders');
  yield* exportFigures(store, token, 'customers', 'profiles');
}
