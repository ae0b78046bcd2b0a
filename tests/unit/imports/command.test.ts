import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { salesFile, sample } from './reading.ts';

const folder = await mkdtemp(join(tmpdir(), 'import-'));
afterAll(() => rm(folder, { recursive: true }));

function dryRun(text: string, ...flags: string[]) {
  const file = `${randomUUID()}.csv`;
  writeFileSync(join(folder, file), text);
  const command = [resolve('scripts/scriptyard.js'), 'import', file, '--dry-run', ...flags];
  return spawnSync(process.execPath, command, {
    cwd: folder,
    env: { TZ: 'America/New_York' },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

test('a dry run prints JSON, with no store and no settings', () => {
  const { status, stdout } = dryRun(
    `${sample('plain-sales')}Demo,nobody,Bank,5,2024-04-01`,
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    format: 'csv-sales',
    products: [{ name: 'Garage', price: 19.99 }, { price: 1250 }, { price: 25.5 }],
    sales: [
      {
        email: 'one@example.com',
        product: 'Garage',
        amount: 19.99,
        date: '2024-03-14',
        grants: true,
      },
      { product: 'Café, Deluxe' },
      { product: 'Bank' },
    ],
    skipped: [{ row: 5, reason: '"nobody" is not an e-mail address.' }],
  });
});

test('each open point names the flag that settles it', () => {
  const file = salesFile({ Date: '03/04/2024', Status: 'Sent' }).replace('Product', 'Thing');
  const unmapped = dryRun(file);
  expect([unmapped.status, unmapped.stdout]).toEqual([1, '']);
  expect(unmapped.stderr).toContain('--column product=HEADER');

  const ambiguous = dryRun(file, '--column', 'product=thing', '--json');
  expect(ambiguous.status).toBe(1);
  expect(JSON.parse(ambiguous.stdout)).toMatchObject({
    error: expect.stringMatching(/^Row 2: "03\/04\/2024".*--date-order dmy {2}3 April 2024/s),
  });

  const answers = ['--column', 'product=2', '--date-order', 'dmy', '--paid-status', 'sent'];
  expect(dryRun(file, ...answers).stdout).toMatch(
    /2024-04-03 +10\.00 {2}one@example.com {2}Garage\n/,
  );
});

test('a long result reaches a pipe whole', () => {
  const { stdout } = dryRun(salesFile(...Array.from({ length: 3000 }, () => ({}))), '--json');
  expect(JSON.parse(stdout).sales).toHaveLength(3000);
});
