import { execFileSync } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleFunctions, entryOf } from '#tests/support/function-bundles.ts';
import { median, type Figure } from '../figures.ts';

const RUNS = 15;

/** Nothing is called, so the addresses only have to be well formed. */
const SETTINGS = {
  SITE_URL: 'http://localhost:1',
  STORE_KEY: '0'.repeat(64),
  SUPABASE_URL: 'http://127.0.0.1:1',
  SUPABASE_SECRET_KEY: 'sb_secret_unused',
};

/** In a new process each time, and without Node's own start. */
function importMs(entry: string) {
  const program = `
    const start = performance.now();
    await import(${JSON.stringify(pathToFileURL(entry).href)});
    console.log(performance.now() - start);`;
  const args = ['--input-type=module', '--eval', program];
  return Number(execFileSync(process.execPath, args, { env: SETTINGS, encoding: 'utf8' }));
}

export async function* measure(): AsyncGenerator<Figure> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'scriptyard-bundle-'));
  await bundleFunctions(folder.path);
  for (const name of ['api', 'jobs']) {
    const times = Array.from({ length: RUNS }, () => importMs(entryOf(folder.path, name)));
    yield { name: `Cold import of ${name}`, value: median(times), unit: 'ms', atMost: 150 };
  }
}
