import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readEnvFile } from '#local/store/env-file.ts';
import { readLocalSettings } from '#local/store/settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'settings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function settingsFrom(content: string | Buffer) {
  writeFileSync(join(folder, '.env'), content);
  return readLocalSettings(readEnvFile(join(folder, '.env')));
}

test('a .env saved on Windows is read like any other', () => {
  expect(
    settingsFrom('\uFEFFPORT=5000\r\n# Note\r\n\r\nDEMO_PASSWORD="a #1 secret"\r\n'),
  ).toMatchObject({
    port: 5000,
    demoPassword: 'a #1 secret',
  });
});

test('a copy of .env.example changes nothing', () => {
  expect(readLocalSettings(readEnvFile('.env.example'))).toEqual(readLocalSettings({}));
});

test("one service's real settings replace only that stand-in", () => {
  expect(settingsFrom('SMTP_HOST=127.0.0.1\nMAIL_FROM=a@example.com\nSUPABASE_URL=').real).toEqual({
    supabase: false,
    stripe: false,
    paypal: false,
    smtp: true,
    discord: false,
  });
});

test.each([
  ['PORT=5000\nSTORE_KEY="abc', 'Line 2 of .env has an open quote'],
  [Buffer.from('\uFEFFPORT=5000', 'utf16le'), 'save it as a UTF-8 text file'],
  ['PORT=70000', 'PORT is "70000"'],
  ['DATABASE_URL=localhost', 'DATABASE_URL is not a PostgreSQL address'],
  ['DEMO_PASSWORD=short', 'DEMO_PASSWORD must be 8 to 72 characters'],
  ['SUPABASE_URL=http://127.0.0.1', 'SUPABASE_URL is set but SUPABASE_SECRET_KEY is not'],
])('bad settings are refused with their cause (%#)', (content, message) => {
  expect(() => settingsFrom(content)).toThrow(message);
});
