import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listFiles } from './list-files.ts';

const CONFIG_FILES = ['astro.config.mjs', 'package-lock.json', 'tsconfig.json'];
const NOT_IN_PAGES = /^src\/(local|cli)\//;
const SETTINGS_IN_PAGES = [
  'SITE_URL',
  'SUPABASE_URL',
  'STRIPE_API_URL',
  'STRIPE_PUBLISHABLE_KEY',
  'MAX_SCRIPT_FILE_MB',
  'STORE_NOTICE',
];

async function sourceFiles(root: string): Promise<string[]> {
  const files = CONFIG_FILES.filter((file) => existsSync(join(root, file)));
  for (const folder of ['src', 'public']) {
    for (const file of await listFiles(join(root, folder))) files.push(`${folder}/${file}`);
  }
  return files.filter((file) => !NOT_IN_PAGES.test(file));
}

/** Changes whenever a build would give a different site. */
export async function siteFingerprint(
  root: string,
  env: Record<string, string>,
  catalogueRevision: string,
): Promise<string> {
  const hash = createHash('sha256');
  hash.update(JSON.stringify([catalogueRevision, SETTINGS_IN_PAGES.map((name) => env[name])]));
  for (const file of await sourceFiles(root)) {
    hash.update(`\0${file}\0`).update(await readFile(join(root, file)));
  }
  return hash.digest('hex').slice(0, 20);
}
