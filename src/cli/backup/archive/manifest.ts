import * as z from 'zod/mini';
import { BackupError } from '../backup-error.ts';

/** Raise this for any change that an older release would misread, and go on reading the old formats. */
export const FORMAT_VERSION = 1;
export const FORMAT_NAME = 'scriptyard-backup';
export const MANIFEST_ENTRY = 'manifest.json';
/** The zip's comment, and so the end of the file, is the SHA-256 in hex of all that precedes it. */
export const SEAL_LENGTH = 64;

const entry = { entry: z.string(), size: z.int(), sha256: z.string() };
const heading = z.object({ format: z.literal(FORMAT_NAME), version: z.int() });

const manifest = z.extend(heading, {
  createdAt: z.iso.datetime(),
  keyFingerprint: z.string(),
  migrations: z.array(z.string()),
  sequences: z.array(z.object({ name: z.string(), next: z.string().check(z.regex(/^-?\d+$/)) })),
  tables: z.array(
    z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int(), ...entry }),
  ),
  files: z.array(
    z.object({
      bucket: z.string(),
      key: z.string(),
      contentType: z.string(),
      cacheControl: z.string(),
      ...entry,
    }),
  ),
});

export type Manifest = z.infer<typeof manifest>;
export type SavedFile = Manifest['files'][number];

export function parseManifest(text: string): Manifest {
  const json: unknown = JSON.parse(text);
  const { version } = heading.parse(json);
  if (version > FORMAT_VERSION) {
    throw new BackupError(
      `This backup is in format ${version}, which a later Scriptyard wrote; upgrade this copy to restore it.`,
    );
  }
  return manifest.parse(json);
}
