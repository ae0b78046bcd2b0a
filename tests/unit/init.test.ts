import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scriptyard-init-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const init = (...args: string[]) =>
  spawnSync(process.execPath, [resolve('scripts/bin.js'), 'init', ...args], { encoding: 'utf8' });

test('a copy has every file that the project tracks, and no data or secrets', () => {
  const folder = join(scratchFolder(), 'my store');
  expect(init(folder).status).toBe(0);
  const tracked = existsSync('.git')
    ? execFileSync('git', ['ls-files', '-z'], { encoding: 'utf8' }).split('\0')
    : ['package.json'];
  expect(tracked.filter((file) => existsSync(file) && !existsSync(join(folder, file)))).toEqual([]);
  expect(
    ['.env', '.data', 'node_modules', '.git'].filter((name) => existsSync(join(folder, name))),
  ).toEqual([]);
});

test('a folder that holds something is refused, and left alone', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'README.md'), 'Mine');
  expect(init(folder)).toMatchObject({
    status: 1,
    stderr: `${folder} is not an empty folder; choose another name.\n`,
  });
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('Mine');
  expect(init().status).toBe(2);
});
