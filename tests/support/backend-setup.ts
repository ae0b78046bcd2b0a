import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The backend lives in the tests' own process, which cannot tidy up after itself. */
export default async function provideDataFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'scriptyard-backend-'));
  process.env.BACKEND_TEST_DATA = folder;
  return () => rm(folder, { recursive: true, force: true });
}
