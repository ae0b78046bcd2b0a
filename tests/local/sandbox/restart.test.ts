import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSandbox, type Sandbox } from '#local/sandbox/index.ts';
import { openJournal } from '#local/shared/journal.ts';
import {
  choose,
  connect,
  sessionParams,
  setUp,
  startEndpoint,
  temporaryFolder,
} from './harness.ts';

async function startInOwnProcess(options: object) {
  const script = `
    import { startSandbox } from '#local/sandbox/index.ts';
    console.log(JSON.stringify(await startSandbox(${JSON.stringify(options)})));`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', script], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = String((await once(child.stdout, 'data'))[0]);
  return { child, ...(JSON.parse(output) as Pick<Sandbox, 'port' | 'env'>) };
}

test('keys, sessions, replies and undelivered webhooks survive kill -9', async () => {
  const endpoint = await startEndpoint();
  const options = { dataDir: await temporaryFolder(), storeUrl: endpoint.url };
  const { child, port, env } = await startInOwnProcess(options);
  const create = (at: number) =>
    connect(at, env.STRIPE_SECRET_KEY).checkout.sessions.create(sessionParams(), {
      idempotencyKey: 'order-1',
    });
  endpoint.status = 503;
  const session = await create(port);
  await choose(session, 'pay');
  child.kill('SIGKILL');
  await once(child, 'exit');

  endpoint.status = 200;
  const sandbox = await startSandbox(options);
  onTestFinished(() => sandbox.stop());
  await expect
    .poll(() => endpoint.verified(env.STRIPE_WEBHOOK_SECRET), { timeout: 10_000 })
    .toMatchObject([{ data: { object: { id: session.id } } }]);
  expect((await create(sandbox.port)).id).toBe(session.id);
  expect(await (await fetch(`${sandbox.url}/pay/${session.id}`)).text()).toContain(
    'Payment received',
  );
});

test('a taken port is refused when asked for, and avoided when merely remembered', async () => {
  const options = { dataDir: await temporaryFolder(), storeUrl: (await startEndpoint()).url };
  const first = await startSandbox(options);
  await first.stop();
  const other = await startSandbox({
    ...options,
    dataDir: await temporaryFolder(),
    port: first.port,
  });
  onTestFinished(() => other.stop());

  await expect(startSandbox({ ...options, port: first.port })).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
  const second = await startSandbox(options);
  await second.stop();
  expect(second.port).not.toBe(first.port);
});

test('stopping ends a request that hangs', async () => {
  const { sandbox, control, sessions } = await setUp();
  await control.injectFault({ kind: 'hang' });
  const outcomes = [sessions.list(), sessions.list()].map((call) =>
    call.then(
      () => 'answered',
      () => 'cut off',
    ),
  );
  await Promise.race(outcomes);
  await sandbox.stop();
  expect((await Promise.all(outcomes)).sort()).toEqual(['answered', 'cut off']);
});

test('a write that was cut short is dropped, and later writes are kept', async () => {
  const path = join(await temporaryFolder(), 'state.jsonl');
  for (const id of ['first', 'second']) {
    const journal = openJournal(path);
    journal.table('rows').put(id, `${id} é`);
    journal.close();
    await appendFile(path, '[["rows","torn","hal');
  }
  const journal = openJournal(path);
  journal.close();
  expect(journal.table('rows').all()).toEqual(['first é', 'second é']);
});

test('a damaged state file is named, with the line', async () => {
  const path = join(await temporaryFolder(), 'state.jsonl');
  await writeFile(path, '[]\nnot json\n');
  expect(() => openJournal(path)).toThrow(`Line 2 of ${path} is damaged`);
});
