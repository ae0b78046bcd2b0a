import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type ListedFile,
  requireUnpackedSizeWithinLimit,
  tooManyEntries,
  uploadLimits,
} from '#domain/resources/contents.ts';
import { inFolder, isJunk } from '#domain/resources/paths.ts';

export interface FolderFiles {
  /** Sorted, with paths from the folder. */
  files: ListedFile[];
  /** Git's data, `node_modules` below a resource's top level, and links. */
  leftOut: string[];
}

/** What a release of a folder holds. Throws a Refusal for one past the limits of an upload. */
export async function listFolderFiles(root: string): Promise<FolderFiles> {
  const files: ListedFile[] = [];
  const leftOut: string[] = [];

  async function walk(folder: string): Promise<void> {
    const entries = await readdir(join(root, folder), { withFileTypes: true });
    // Beside a manifest, node_modules serves the server's scripts; elsewhere it built the UI.
    const isResource = entries.some(({ name }) => /^(?:fxmanifest|__resource)\.lua$/i.test(name));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = inFolder(folder, entry.name);
      if (isJunk(path)) continue;
      const isTool = entry.name === '.git' || (entry.name === 'node_modules' && !isResource);
      if (isTool || entry.isSymbolicLink()) leftOut.push(path);
      else if (entry.isDirectory()) await walk(path);
      else if (entry.isFile()) files.push({ path, size: (await stat(join(root, path))).size });
      if (files.length > uploadLimits.entries) throw tooManyEntries();
    }
  }

  await walk('');
  requireUnpackedSizeWithinLimit(files);
  return { files, leftOut };
}
