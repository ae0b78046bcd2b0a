import { readFile, stat } from 'node:fs/promises';
import { headerKey } from '#domain/imports/read/file/table.ts';
import { MAXIMUM_FILE_BYTES, TOO_LARGE } from '#domain/imports/read/limits.ts';
import { readExport } from '#domain/imports/read/read-export.ts';
import {
  type Answers,
  fieldLabels,
  type Mapping,
  type Reading,
  type Refusal,
} from '#domain/imports/read/types.ts';
import { typedPath } from '../typed-path.ts';
import { listColumns } from './report.ts';

export interface ImportFlags extends Answers {
  dryRun?: boolean;
  json?: boolean;
  local?: boolean;
  column?: string[];
  paidStatus?: string[];
}

const refuse = (reason: string): Refusal => ({ ok: false, reason });

async function bytesAt(path: string): Promise<Uint8Array | Refusal> {
  try {
    const file = typedPath(path);
    const found = await stat(file);
    if (found.isDirectory()) return refuse(`${path} is a folder. Name the CSV file in it.`);
    return found.size > MAXIMUM_FILE_BYTES ? refuse(TOO_LARGE) : await readFile(file);
  } catch (cause) {
    if (!(cause instanceof Error && 'code' in cause)) throw cause;
    const reason = cause.code === 'ENOENT' ? 'there is no such file' : cause.message;
    return refuse(`Cannot read ${path}: ${reason}.`);
  }
}

function columnsCalled(name: string, headers: string[]): number[] {
  const where = (matches: (header: string, index: number) => boolean): number[] =>
    headers.flatMap((header, index) => (matches(header, index) ? index : []));
  if (/^\d+$/.test(name)) return where((_, index) => index + 1 === Number(name));
  return headers.includes(name)
    ? where((header) => header === name)
    : where((header) => headerKey(header) === headerKey(name));
}

/** The guessed mapping, corrected by each `field=column`. */
function mappingFrom(choices: string[], { mapping, headers }: Reading): Mapping | Refusal {
  const columns = new Map(Object.entries(mapping ?? {}));
  for (const choice of choices) {
    const [, field = '', name = ''] = /^(\w+)=(.+)$/.exec(choice) ?? [];
    if (!Object.hasOwn(fieldLabels, field)) {
      const fields = Object.keys(fieldLabels).join(', ');
      return refuse(`--column ${choice}: write FIELD=COLUMN, where FIELD is one of ${fields}.`);
    }
    columns.delete(field);
    if (name === 'none') continue;

    const [column, ...others] = columnsCalled(name, headers);
    if (column === undefined || others.length > 0) {
      const problem = column === undefined ? 'there is no such column' : 'give its number';
      return refuse(`--column ${choice}: ${problem}. ${listColumns(headers)}`);
    }
    columns.set(field, column);
  }
  return Object.fromEntries(columns);
}

export async function readExportFile(path: string, flags: ImportFlags): Promise<Reading | Refusal> {
  const bytes = await bytesAt(path);
  if ('ok' in bytes) return bytes;

  const options = { ...flags, paidStatuses: flags.paidStatus };
  const unaided = readExport(bytes, options);
  if (!flags.column) return unaided;

  // A known format that lacks a column is refused, but can still be mapped.
  const layout = unaided.ok ? unaided : readExport(bytes, { ...options, mapping: {} });
  if (!layout.ok) return layout;
  const mapping = mappingFrom(flags.column, layout);
  return 'ok' in mapping ? mapping : readExport(bytes, { ...options, mapping });
}
