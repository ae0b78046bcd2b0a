import { copyFile, mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { listFiles } from './list-files.ts';

const RETIRED_ASSET_LIFE_MS = 24 * 60 * 60 * 1000;

/** One finished build. It never changes. */
export interface BuiltSite {
  /** The folder's name: its time, so that names sort by age, then its fingerprint. */
  name: string;
  /** From address to file. Only these are served, so no address can reach another file. */
  files: Map<string, string>;
  /** The text of `_headers`. */
  headers: string;
}

const buildsIn = (dir: string): string => join(dir, 'builds');
const retiredIn = (dir: string): string => join(dir, 'retired');

async function buildNames(dir: string): Promise<string[]> {
  await mkdir(buildsIn(dir), { recursive: true });
  return (await readdir(buildsIn(dir))).filter((name) => /^\d+-/.test(name)).sort();
}

async function openBuild(dir: string, name: string): Promise<BuiltSite> {
  const files = new Map<string, string>();
  for (const folder of [retiredIn(dir), join(buildsIn(dir), name)]) {
    for (const file of await listFiles(folder)) files.set(`/${file}`, join(folder, file));
  }
  const headersFile = files.get('/_headers');
  files.delete('/_headers');
  return { name, files, headers: headersFile ? await readFile(headersFile, 'utf8') : '' };
}

/** A page that is open in a browser may still ask for the hashed assets of its own build. */
async function retireAssets(dir: string, name: string): Promise<void> {
  const retired = join(retiredIn(dir), '_astro');
  for (const file of await listFiles(retired)) {
    const { ctimeMs } = await stat(join(retired, file));
    if (Date.now() - ctimeMs > RETIRED_ASSET_LIFE_MS) await rm(join(retired, file));
  }
  const assets = join(buildsIn(dir), name, '_astro');
  for (const file of await listFiles(assets)) {
    await mkdir(dirname(join(retired, file)), { recursive: true });
    await copyFile(join(assets, file), join(retired, file));
  }
}

export async function openLatestBuild(dir: string): Promise<BuiltSite | undefined> {
  const name = (await buildNames(dir)).at(-1);
  return name === undefined ? undefined : openBuild(dir, name);
}

/** Moves a finished build into place with one rename, so a crash never leaves half a site. */
export async function installBuild(
  dir: string,
  output: string,
  fingerprint: string,
): Promise<BuiltSite> {
  const older = await buildNames(dir);
  // The outgoing build stays until the next one, for requests that are reading from it.
  const outgoing = older.pop();
  if (outgoing) await retireAssets(dir, outgoing);
  for (const name of older) await rm(join(buildsIn(dir), name), { recursive: true });
  const name = `${Date.now()}-${fingerprint}`;
  await rename(output, join(buildsIn(dir), name));
  return openBuild(dir, name);
}
