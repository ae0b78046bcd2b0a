import { open, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Refusal } from '#domain/resources/contents.ts';
import { info, summarise } from '#domain/resources/findings.ts';
import { inspect, refused } from '#domain/resources/inspect.ts';
import type { Inspection } from '#domain/resources/inspection.ts';
import { inspectFile } from '#server/features/inspection/inspect-file.ts';
import { listFolderFiles } from './folder-files.ts';

async function inspectFolder(root: string): Promise<Inspection> {
  const { files, leftOut } = await listFolderFiles(root);
  const inspection = await inspect({
    name: basename(root),
    files,
    async read(paths) {
      const contents = new Map<string, Uint8Array>();
      for (const path of paths) contents.set(path, await readFile(join(root, path)));
      return contents;
    },
  });
  const notes = leftOut.map((path) =>
    info(
      basename(path) === '.git' ? 'git_folder' : 'left_out',
      `\`scriptyard publish\` leaves out ${path}. Do the same if you zip the folder yourself.`,
      path,
    ),
  );
  return { ...inspection, findings: [...inspection.findings, ...summarise(notes)] };
}

async function inspectLocalFile(path: string, size: number): Promise<Inspection> {
  await using file = await open(path);
  async function read(start: number, end: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(end - start);
    const { bytesRead } = await file.read(bytes, 0, bytes.length, start);
    return bytes.subarray(0, bytesRead);
  }
  return (await inspectFile({ size, read }, basename(path))).inspection;
}

/** Inspects a folder or a file on this machine, as the store would. */
export async function inspectPath(path: string): Promise<Inspection> {
  const stats = await stat(path);
  try {
    if (stats.isDirectory()) return await inspectFolder(resolve(path));
    return await inspectLocalFile(path, stats.size);
  } catch (error) {
    if (error instanceof Refusal) return refused(error);
    throw error;
  }
}
