import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@supabase/supabase-js';
import { expect, onTestFinished, test } from 'vitest';
import { openListener } from '#local/front/listener.ts';
import { readRunningFile } from '#local/store/running-file.ts';
import { spawnStore } from '#tests/support/e2e-store-process.ts';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function start(folder: string, env?: Record<string, string>) {
  const store = spawnStore(folder, env);
  onTestFinished(async () => void (await store.stop('SIGKILL')));
  return store;
}

async function refusal(store: ReturnType<typeof spawnStore>) {
  expect(await store.exitCode).toBe(1);
  return store.output.stderr;
}

function mediaBucket(dataDir: string) {
  const { env } = readRunningFile(dataDir);
  return createClient(env.SUPABASE_URL, env.SUPABASE_SECRET_KEY).storage.from('media');
}

test('a taken port gets one sentence', async () => {
  using taken = await openListener(0);
  expect(await refusal(start(newFolder(), { PORT: String(taken.port) }))).toBe(
    `Port ${taken.port} is taken; stop what uses it, or set PORT to another.\n`,
  );
});

test('a bad .env gets one sentence, which does not repeat the line', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, '.env'), '# Keys\nsome secret\n');
  expect(await refusal(start(folder))).toBe(
    'Line 2 of .env is not a setting; write it as NAME=value or start it with #.\n',
  );
});

test(
  'a store locks its folder, survives kill -9 and stops on Ctrl-C',
  { timeout: 240_000 },
  async () => {
    const folder = newFolder();
    const first = start(folder);
    const url = await first.ready();
    const before = readRunningFile(first.dataDir);
    expect(statSync(join(first.dataDir, 'running.json')).mode & 0o777).toBe(0o600);
    expect(first.output.stdout).toContain(`admin@example.com  password: ${before.demoPassword}`);
    expect((await fetch(`${url}/api/health`)).status).toBe(200);
    const home = await fetch(url.replace('localhost', '127.0.0.1'));
    expect(await home.text()).toContain('payments are simulated');

    expect(await refusal(start(folder))).toMatch(/^Another store is using .*; stop it, or .*\.\n$/);

    const note = new Blob(['kept'], { type: 'image/png' });
    expect((await mediaBucket(first.dataDir).upload('note.png', note)).error).toBeNull();
    await first.stop('SIGKILL');

    const second = start(folder, { PORT: new URL(url).port });
    await second.ready();
    expect(second.output.stdout).not.toContain('Building');
    expect(readRunningFile(second.dataDir)).toEqual({ ...before, pid: expect.any(Number) });
    const { data } = await mediaBucket(second.dataDir).download('note.png');
    expect(await data?.text()).toBe('kept');

    expect(await second.stop('SIGINT')).toBe(0);
    expect(second.output.stderr).toBe('');
    expect(existsSync(join(second.dataDir, 'running.json'))).toBe(false);
  },
);
