import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import type { DemoListing } from './listing.ts';

// No compression, and a fixed local date with no UTC timestamp beside it, so that the bytes are
// the same whatever the clock, the time zone or the zlib version.
const REPRODUCIBLE = {
  level: 0,
  lastModDate: new Date(2026, 0, 1, 12),
  extendedTimestamp: false,
  useWebWorkers: false,
};

export async function readPictures({ id }: DemoListing): Promise<Uint8Array[]> {
  const folder = path.join(import.meta.dirname, 'scripts', id, 'pictures');
  const names = await listFiles(folder);
  return Promise.all(names.map((name) => readFile(path.join(folder, name))));
}

export async function zipResource(
  listing: DemoListing,
  version = listing.version,
): Promise<{ name: string; bytes: Uint8Array }> {
  const { id } = listing;
  const folder = path.join(import.meta.dirname, 'scripts', id, 'resource');
  const zip = new ZipWriter(new Uint8ArrayWriter(), REPRODUCIBLE);
  await zip.add(`${id}/README.md`, new TextReader(readme(listing.name, version)));
  for (const name of await listFiles(folder)) {
    const earlier = path.join(folder, '../earlier', version, name);
    const text = await readFile(existsSync(earlier) ? earlier : path.join(folder, name), 'utf8');
    const versioned = text.replace(`version '${listing.version}'`, `version '${version}'`);
    await zip.add(`${id}/${name}`, new TextReader(versioned));
  }
  return { name: `${id}-${version}.zip`, bytes: await zip.close() };
}

/** Sorted relative paths with forward slashes, leaving out dot-files such as `.DS_Store`. */
async function listFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort();
}

function readme(name: string, version: string): string {
  return `# ${name} ${version}

This is demo content from the Scriptyard demo store. It is laid out like a real resource, but its
code is a short sample: it does not do all that the listing describes, and it has not been run on
a game server.
`;
}
