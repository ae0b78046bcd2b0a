import { createHash } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js';
import { Refusal } from '#domain/resources/contents.ts';
import { error, info, summarise } from '#domain/resources/findings.ts';
import type { Inspection } from '#domain/resources/inspection.ts';
import { inspectFile } from '#server/features/inspection/inspect-file.ts';
import { listFolderFiles } from '../inspect/folder-files.ts';
import { PublishError } from './publish-error.ts';

export interface ReleaseFile {
  file: File;
  sha256: string;
  inspection: Inspection;
}

/** The start of a path, up to its first dot-entry. Tools keep their settings and secrets in those. */
const HIDDEN = /^(?:[^/]+\/)*?\.(?!(?:fxap|env\.example)$)[^/]+/;

// A checkout's dates differ every time. With a fixed one, the same files make the same bytes.
const ZIP_OPTIONS = {
  useWebWorkers: false,
  lastModDate: new Date(2000, 0, 1),
  extendedTimestamp: false,
};

async function zipFolder(root: string): Promise<{ file: File; leftOut: string[] }> {
  const { files, leftOut } = await listFolderFiles(root).catch((cause: unknown) => {
    if (!(cause instanceof Refusal)) throw cause;
    throw new PublishError('invalid_input', 'The folder cannot be published.', [
      error(cause.code, cause.message),
    ]);
  });
  const paths = files.map(({ path }) => path);
  const kept = paths.filter((path) => !HIDDEN.test(path));
  if (kept.length === 0)
    throw new PublishError('invalid_input', `${root} has no files to publish.`);

  const name = basename(root);
  const zip = new ZipWriter(new BlobWriter(), ZIP_OPTIONS);
  for (const path of kept) {
    await zip.add(`${name}/${path}`, new BlobReader(await openAsBlob(join(root, path))));
  }
  return {
    file: new File([await zip.close()], `${name}.zip`),
    leftOut: [...leftOut, ...new Set(paths.flatMap((path) => HIDDEN.exec(path)?.[0] ?? []))],
  };
}

async function checksumOf(file: Blob): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of file.stream()) hash.update(chunk);
  return hash.digest('hex');
}

/** Zips a folder or takes a file as it is, and inspects the very bytes that would be sent. */
export async function prepareFile(path: string): Promise<ReleaseFile> {
  const { file, leftOut } = (await stat(path)).isDirectory()
    ? await zipFolder(path)
    : { file: new File([await openAsBlob(path)], basename(path)), leftOut: [] };

  const read = (start: number, end: number): Promise<Uint8Array> => file.slice(start, end).bytes();
  const { inspection } = await inspectFile({ size: file.size, read }, file.name);
  const notes = summarise(
    leftOut.map((entry) => info('left_out', `${entry} was left out.`, entry)),
  );
  return {
    file,
    sha256: await checksumOf(file),
    inspection: { ...inspection, findings: [...inspection.findings, ...notes] },
  };
}
