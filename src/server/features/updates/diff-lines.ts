import { isUtf8 } from 'node:buffer';
import type { FileDiff } from '#domain/updates/comparison.ts';

export type LineDiff = Pick<FileDiff, 'hunks' | 'not_shown'>;

/** The work grows with the square of the lines that differ. */
const LIMITS = { maxEditLength: 2000, timeout: 1000 };
/** How a file that Cfx.re's escrow has encrypted begins. */
const ESCROW_MARK = 'FXAP';

const isEscrowed = (bytes: Buffer) => bytes.toString('latin1', 0, 4) === ESCROW_MARK;
const isBinary = (bytes: Buffer) => bytes.some((byte) => byte < 9);

/** Line endings, a byte-order mark and the last newline are the editor's doing, so they are levelled. */
function toText(bytes: Buffer): string {
  const text = new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1252')
    .decode(bytes)
    .replace(/\r\n?/g, '\n');
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

/** A file that is absent on one side is given as empty. */
export async function diffLines(before: Buffer, after: Buffer): Promise<LineDiff> {
  if ([before, after].some(isEscrowed)) return { hunks: [], not_shown: 'escrowed' };
  if ([before, after].some(isBinary)) return { hunks: [], not_shown: 'binary' };

  const { structuredPatch } = await import('diff');
  const options = { ...LIMITS, context: 3 };
  const patch = structuredPatch('', '', toText(before), toText(after), '', '', options);
  if (!patch) return { hunks: [], not_shown: 'too_large' };
  const hunks = patch.hunks.map(({ oldStart, newStart, lines }) => ({
    old_start: oldStart,
    new_start: newStart,
    lines,
  }));
  return { hunks, not_shown: null };
}
