import type { FileDiff } from '#domain/updates/comparison.ts';
import type { FileChange } from '#domain/updates/file-changes.ts';
import type { Services } from '../../platform/services.ts';
import { readStoredEntries } from '../inspection/inspect-stored-file.ts';
import { diffLines } from './diff-lines.ts';

/** Together these keep the work to seconds, and the reply inside a function's 6 MB. */
const MAX_FILE_BYTES = 256 * 1024;
const MAX_TOTAL_BYTES = 1024 * 1024;
const MAX_FILES = 30;

const ABSENT = new Uint8Array();

type Sides = Record<'before' | 'after', { key: string; size: number }>;

const isTooLarge = ({ before, after }: FileChange) =>
  Math.max(before?.size ?? 0, after?.size ?? 0) > MAX_FILE_BYTES;

function withinLimits(changes: FileChange[]): FileChange[] {
  const chosen: FileChange[] = [];
  let bytesLeft = MAX_TOTAL_BYTES;
  for (const change of changes) {
    const bytes = (change.before?.size ?? 0) + (change.after?.size ?? 0);
    if (isTooLarge(change) || bytes > bytesLeft || chosen.length === MAX_FILES) continue;
    chosen.push(change);
    bytesLeft -= bytes;
  }
  return chosen;
}

/** One diff for each change, in order. It reads only those entries of the two zips. */
export async function diffFiles(
  services: Services,
  zips: Sides,
  changes: FileChange[],
): Promise<FileDiff[]> {
  const chosen = withinLimits(changes);

  async function readSide(side: keyof Sides) {
    const paths = chosen.flatMap((change) => change[side]?.path ?? []);
    const entries = await readStoredEntries(services, zips[side], paths, MAX_FILE_BYTES);
    return ({ [side]: file }: FileChange) => (file ? entries.get(file.path) : ABSENT);
  }
  const [oldBytes, newBytes] = await Promise.all([readSide('before'), readSide('after')]);

  return Promise.all(
    changes.map(async (one): Promise<FileDiff> => {
      const about = { path: one.path, change: one.change, hunks: [] };
      if (isTooLarge(one)) return { ...about, not_shown: 'too_large' };
      if (!chosen.includes(one)) return { ...about, not_shown: 'over_limit' };
      const [before, after] = [oldBytes(one), newBytes(one)];
      if (!before || !after) return { ...about, not_shown: 'unreadable' };
      return { ...about, ...(await diffLines(Buffer.from(before), Buffer.from(after))) };
    }),
  );
}
