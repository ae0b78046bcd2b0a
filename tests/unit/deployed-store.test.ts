import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

// Each command is refused before it calls anything.
const LIVE = { SUPABASE_URL: 'http://127.0.0.1:9', SUPABASE_SECRET_KEY: 'unused' };

const folder = mkdtempSync(join(tmpdir(), 'scriptyard-deployed-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(
  join(folder, '.env.netlify'),
  `SUPABASE_URL=${LIVE.SUPABASE_URL}\nSUPABASE_SECRET_KEY=unused\n`,
);

test.each([
  ['backup', 'means the live store, and not the demo', {}, 'SUPABASE_DB_URL'],
  ['backup', 'does not guess between two stores', { STORE_DATA: 'other' }, 'add --local'],
  ['start', "refuses the live store's database", LIVE, "your live store's project"],
])('after a deployment, %s %s', (command, _, env, message) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    [resolve('scripts/scriptyard.js'), command],
    { cwd: folder, env, encoding: 'utf8' },
  );
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(message) });
});
