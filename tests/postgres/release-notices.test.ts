import { fork } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createBulkWorker } from '#server/bulk.ts';
import { startBackend } from '#tests/support/backend.ts';
import { publishRelease } from '#tests/support/releases.ts';
import { adminApi, buy, createBuyer, publishScript } from '#tests/support/store-data.ts';

const OWNERS = 10_000;
const BATCH = 21;
const PATIENCE = { timeout: 400_000, interval: 200 };

const store = await startBackend();
afterAll(() => store.stop());

const isNotice = ({ subject }: { subject: string }) => subject.includes('1.1.0');
const notices = () => store.inbox.messages().filter(isNotice);

async function addOwners(scriptId: string) {
  await store.query(`
    with users as (
      insert into auth.users (id, email)
      select gen_random_uuid(), 'owner' || n || '@example.com' from generate_series(1, ${OWNERS}) n
      returning id, email
    ), owners as (
      insert into public.profiles (id, username, email, email_verified_at)
      select id, split_part(email, '@', 1), email, now() from users returning id
    )
    insert into public.licences (user_id, script_id) select id, '${scriptId}' from owners`);
  await store.query('analyze');
}

/** The function as Netlify has it, in a process that can be killed. */
async function startWorkerProcess() {
  const child = fork('tests/deployment/host-bundle.js', ['netlify/functions/bulk-background.ts'], {
    env: store.env,
    execArgv: [],
  });
  onTestFinished(() => void child.kill());
  const [port] = await once(child, 'message');
  store.replaceBulkWorker(async ({ method, headers }) => {
    const authorization = headers.get('authorization') ?? '';
    await fetch(`http://127.0.0.1:${port}`, { method, headers: { authorization } }).catch(
      () => null,
    );
  });
  return child;
}

test('10,000 owners are told across a crash and time limits, while other mail goes first', async () => {
  const [{ id }, buyer] = [await publishScript(store), await createBuyer(store)];
  const admin = await adminApi(store);
  const progress = async () => (await admin(`GET /admin/scripts/${id}/notices`))[0];
  await addOwners(id);
  const worker = await startWorkerProcess();

  const startedAt = performance.now();
  await publishRelease(store, id, '1.1.0');
  const published = performance.now() - startedAt;
  await expect.poll(() => notices().length, PATIENCE).toBeGreaterThan(500);

  const askedAt = performance.now();
  await store.call('POST /auth/forgot-password', { body: { email: buyer.email } });
  const orderId = await buy(store, buyer, [id]);
  const buyersMail = () => store.inbox.messages().filter(({ to }) => to === buyer.email);
  await expect.poll(buyersMail, PATIENCE).toHaveLength(2);
  const waited = performance.now() - askedAt;

  // Mail that no request is left to send goes out between two batches.
  await store.query('select public.send_receipt($1)', [orderId]);
  const noticesBefore = notices().length;
  await expect.poll(buyersMail, PATIENCE).toHaveLength(3);
  const inbox = store.inbox.messages();
  const ahead = inbox
    .slice(
      0,
      inbox.findLastIndex(({ to }) => to === buyer.email),
    )
    .filter(isNotice);
  expect(ahead.length - noticesBefore).toBeLessThanOrEqual(2 * BATCH);

  await expect.poll(() => notices().length, PATIENCE).toBeGreaterThan(OWNERS / 2);
  worker.kill('SIGKILL');
  await once(worker, 'exit');
  await store.idle();
  expect(await progress()).toMatchObject({ finished: false });

  let runs = 0;
  const shortLived = createBulkWorker(store.env, 1000);
  store.replaceBulkWorker((request) => {
    runs += 1;
    return shortLived(request);
  });
  await store.runJobs();
  expect(runs, 'runs while the dead worker holds the lease').toBe(0);
  await store.query('update public.bulk_jobs set due_at = now() where due_at is not null');
  await store.runJobs();
  await store.idle();

  expect(await progress()).toMatchObject({ total: OWNERS, done: OWNERS, finished: true });
  expect(runs).toBeGreaterThan(1);
  const sent = notices();
  expect(new Set(sent.map(({ to }) => to)).size).toBe(OWNERS);
  // The batch in hand at the crash is sent again, under the same ids.
  expect(new Set(sent.map(({ messageId }) => messageId)).size).toBe(OWNERS);
  expect(sent.length).toBeLessThanOrEqual(OWNERS + BATCH);
  expect(buyersMail().filter(({ subject }) => !/reset|receipt/i.test(subject))).toEqual([]);
  console.info({ published, waited, all: performance.now() - startedAt, runs, sent: sent.length });
}, 900_000);
