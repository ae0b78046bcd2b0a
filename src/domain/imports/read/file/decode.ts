import { MAXIMUM_FILE_BYTES, TOO_LARGE } from '../limits.ts';
import { BadFile } from '../problems.ts';

export interface Decoded {
  /** With `\n` for every line end. */
  text: string;
  /** The bytes are not Unicode, and nothing in them names their code page. */
  legacy: boolean;
}

const SAVE_AS_CSV = 'Open it in a spreadsheet, and save it as "CSV UTF-8".';

const OTHER_KINDS: [start: RegExp, reason: string][] = [
  [/^PK\p{Cc}{2}/u, `This is a workbook (.xlsx, .ods) or a zip, not a CSV file. ${SAVE_AS_CSV}`],
  [/^ÐÏ\p{Cc}à/u, `This is an Excel workbook (.xls), not a CSV file. ${SAVE_AS_CSV}`],
  [/^%PDF/, 'This is a PDF. Export a CSV file instead.'],
  [/^\s*<(?:!doctype|\?xml|html|table)/i, 'This is a web page or XML. Export a CSV file instead.'],
  [/^\s*(?:\[\s*)?\{\s*"/, 'This is JSON. Export a CSV file instead.'],
];

const SAMPLE_LENGTH = 4096;

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** By its byte-order mark, or else by the zero that goes with each Latin letter. */
function utf16Of(start: string): string | null {
  if (/^(?:ÿþ|(?:[^\0]\0){4})/.test(start)) return 'utf-16le';
  return /^(?:þÿ|(?:\0[^\0]){4})/.test(start) ? 'utf-16be' : null;
}

/** A few damaged bytes in UTF-8 must not garble all its other accents. */
function isMostlyUtf8(text: string): boolean {
  if (!text.includes('\uFFFD')) return true;
  return count(text, /\uFFFD/g) * 2 <= count(text, /\P{ASCII}/gu);
}

export function decode(bytes: Uint8Array, codePage = 'windows-1252'): Decoded {
  if (bytes.length > MAXIMUM_FILE_BYTES) throw new BadFile(TOO_LARGE);

  const start = String.fromCharCode(...bytes.subarray(0, SAMPLE_LENGTH));
  const otherKind = OTHER_KINDS.find(([signature]) => signature.test(start));
  if (otherKind) throw new BadFile(otherKind[1]);

  const utf16 = utf16Of(start);
  const unicode = new TextDecoder(utf16 ?? 'utf-8').decode(bytes);
  const sample = unicode.slice(0, SAMPLE_LENGTH);
  if (count(sample, /[^\P{Cc}\s]/gu) > 4 + sample.length / 20) {
    throw new BadFile('This is not a text file. Export a CSV file instead.');
  }

  const legacy = utf16 === null && !start.startsWith('ï»¿') && !isMostlyUtf8(unicode);
  const text = legacy ? new TextDecoder(codePage).decode(bytes) : unicode;
  return { text: text.replace(/\r\r\n|\r\n?/g, '\n'), legacy };
}
