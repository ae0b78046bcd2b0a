import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnStore } from './e2e-store-process.ts';

/** Starts one store for all browser tests, unless E2E_STORE_URL and E2E_STORE_DATA name one. */
export default async function startStoreForBrowserTests() {
  const { E2E_STORE_URL, E2E_STORE_DATA } = process.env;
  if (E2E_STORE_URL && E2E_STORE_DATA) return undefined;
  if (E2E_STORE_URL || E2E_STORE_DATA) {
    throw new Error('Set both E2E_STORE_URL and E2E_STORE_DATA, or neither.');
  }

  const folder = await mkdtemp(join(tmpdir(), 'scriptyard-e2e-'));
  const store = spawnStore(folder, {
    DEMO_PASSWORD: 'Browser-tests-2468',
    // Otherwise each test's edits would start a build, and slow the tests after it.
    REBUILD_QUIET_SECONDS: '3600',
  });
  async function stop() {
    await store.stop();
    await rm(folder, { recursive: true, force: true });
    await mkdir('test-results', { recursive: true });
    await writeFile('test-results/store.log', store.output.stdout + store.output.stderr);
  }

  try {
    process.env.E2E_STORE_URL = await store.ready();
    process.env.E2E_STORE_DATA = store.dataDir;
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
