import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { HEAD } from '#tests/support/resource-files.ts';
import { zipOf } from '#tests/support/zip.ts';

const root = await mkdtemp(join(tmpdir(), 'inspect-'));
const garage = join(root, 'garage');
await mkdir(join(garage, '.git'), { recursive: true });
await writeFile(join(garage, 'fxmanifest.lua'), `${HEAD}version '1.0' file '@ox_lib/init.lua'`);
afterAll(() => rm(root, { recursive: true }));

function inspect(...args: string[]) {
  const command = [resolve('scripts/scriptyard.js'), 'inspect', ...args];
  return spawnSync(process.execPath, command, { cwd: garage, env: {}, encoding: 'utf8' });
}

test('a folder is inspected under its own name, with no settings', () => {
  const { status, stdout } = inspect('.', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    resources: [
      {
        name: 'garage',
        version: '1.0',
        games: ['gta5'],
        dependencies: ['ox_lib'],
        provides: [],
        constraints: [],
      },
    ],
    findings: [
      { level: 'warning', code: 'undeclared_dependency', message: expect.any(String) },
      { level: 'info', code: 'git_folder' },
    ],
  });
});

test('the readable form gives the install order, and --strict fails on a warning', () => {
  const { status, stdout } = inspect(`${garage}/`, '--strict');
  expect(stdout).toContain('ensure garage');
  expect(status).toBe(1);
});

test.each([
  ['cut.zip', 'zip_corrupt'],
  ['absent.zip', 'unreadable'],
])('%s still prints JSON, and fails', async (name, code) => {
  await writeFile(join(root, 'cut.zip'), (await zipOf({ 'fxmanifest.lua': HEAD })).subarray(0, 60));
  const { status, stdout } = inspect(join(root, name), '--json');
  expect(JSON.parse(stdout)).toMatchObject({ resources: [], findings: [{ level: 'error', code }] });
  expect(status).toBe(1);
});
