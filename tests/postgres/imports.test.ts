import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { apiDestination, pastSale, planImport } from '#tests/support/imports.ts';

const SALES = 100_000;
const BUYERS = 40_000;
const PROVED = 10_000;
const PRODUCTS = 51;

const store = await startBackend();
afterAll(() => store.stop());
const destination = await apiDestination(store);

async function addAccounts(prefix: string, count: number, verifiedAt: string) {
  await store.query(`
    with users as (
      insert into auth.users (id, email)
      select gen_random_uuid(), '${prefix}' || n || '@example.com' from generate_series(0, ${count - 1}) n
      returning id, email
    )
    insert into public.profiles (id, username, email, email_verified_at)
    select id, split_part(email, '@', 1), email, ${verifiedAt} from users`);
}

async function count(rows: string) {
  const [row] = await store.query<{ count: number }>(`select count(*)::int from ${rows}`);
  return row?.count;
}

test('100,000 sales import across an interruption, each once', async () => {
  await addAccounts('buyer', PROVED, 'now()');
  const sales = Array.from({ length: SALES }, (_, n) =>
    pastSale(`buyer${n % BUYERS}@example.com`, `Product ${n % PRODUCTS}`, { key: `sale ${n}` }),
  );
  const started = performance.now();
  const first = await planImport(destination, sales);
  expect((await first.preview()).new).toHaveLength(SALES);
  const previewed = performance.now();

  const stopping = new AbortController();
  const stopped = first.run({
    signal: stopping.signal,
    onProgress: ({ done }) => void (done > SALES / 2 && stopping.abort()),
  });
  await expect(stopped).rejects.toThrow('aborted');
  expect(await count('imported_sales')).toBe(SALES / 2);

  let batches = 0;
  const second = await planImport(
    {
      ...destination,
      saveSales(...batch) {
        batches += 1;
        return destination.saveSales(...batch);
      },
    },
    sales,
  );
  expect(await second.run()).toMatchObject({ scripts_created: PRODUCTS, sales_added: SALES });
  const seconds = (from: number, to: number) => ((to - from) / 1000).toFixed(1);
  console.info(
    `${SALES} sales: preview ${seconds(started, previewed)} s, import ${seconds(previewed, performance.now())} s`,
  );

  expect(batches).toBe(25);
  expect(await count('imported_sales')).toBe(SALES);
  expect(await count('licences')).toBe(3 * PROVED);
  expect(await count('outbox')).toBe(0);
}, 600_000);

test('addresses that are proved while their batch is saved all get their script', async () => {
  const racers = 200;
  await addAccounts('racer', racers, 'null');
  const sales = Array.from({ length: 2000 }, (_, n) =>
    pastSale(`racer${n}@example.com`, 'Raced', { key: `race ${n}` }),
  );
  async function proveEach() {
    for (let n = 0; n < racers; n += 1) {
      await store.query('select prove_address(id) from profiles where username = $1', [
        `racer${n}`,
      ]);
    }
  }

  const racing = await planImport(
    {
      ...destination,
      saveSales: async (...batch) =>
        (await Promise.all([destination.saveSales(...batch), proveEach()]))[0],
    },
    sales,
  );
  await racing.run();
  expect(await count("licences where script_id = 'raced'")).toBe(racers);
});

test('the command imports into a hosted store, and a second run changes nothing', async () => {
  const { SUPABASE_URL, SUPABASE_SECRET_KEY } = store.env;
  const env = { SUPABASE_URL, SUPABASE_SECRET_KEY, SUPABASE_DB_URL: process.env.TEST_DATABASE_URL };
  const file = 'tests/unit/imports/samples/plain-sales.csv';
  async function runCommand() {
    const args = ['scripts/scriptyard.js', 'import', file, '--json'];
    return JSON.parse((await promisify(execFile)(process.execPath, args, { env })).stdout);
  }

  expect(await runCommand()).toMatchObject({ ok: true, scripts_created: 3, sales_added: 3 });
  expect(await runCommand()).toMatchObject({ ok: true, scripts_created: 0, sales_added: 0 });
});
