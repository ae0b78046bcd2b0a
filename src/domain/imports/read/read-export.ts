import { checkCodePage } from './code-page.ts';
import { decode } from './file/decode.ts';
import { readTable, type Table } from './file/table.ts';
import { givenLayout, guessLayout, isFamiliarHeader } from './formats/guess-mapping.ts';
import { knownHeaderKeys, recognise } from './formats/known-formats.ts';
import { readMappedProducts, readMappedSales } from './formats/mapped.ts';
import { askAboutUnreadColumns } from './formats/unread-columns.ts';
import { BadFile, quoted } from './problems.ts';
import { Sheet } from './sheet.ts';
import type { Found, Mapping, Reading, ReadOptions, Refusal } from './types.ts';

const EXAMPLE_ROWS = 3;
const NOTHING: Found = { products: [], sales: [] };

type Interpretation = Found & Pick<Reading, 'format' | 'mapping' | 'missing'>;

function checkMapping(mapping: Mapping, { headers }: Table): void {
  for (const [field, column] of Object.entries<number | undefined>(mapping)) {
    if (column !== undefined && headers[column] === undefined) {
      throw new BadFile(`There is no column ${column + 1} to read the ${field} from.`);
    }
  }
}

function noteGuess(sheet: Sheet, mapping: Mapping, { headers }: Table): void {
  const pairs = Object.entries(mapping).map(
    ([field, column]) => `${field} from ${quoted(headers[column] ?? '')}`,
  );
  if (pairs.length > 0)
    sheet.notes.add(`Columns were chosen by their headers: ${pairs.join(', ')}.`);
}

function interpret(table: Table, sheet: Sheet): Interpretation {
  const given = sheet.options.mapping;
  const known = given ? undefined : recognise(table.keys);
  if (known) return { format: known.format, mapping: null, missing: [], ...known.read(sheet) };

  const { holdsSales, mapping, missing } = given ? givenLayout(given) : guessLayout(table);
  if (given) checkMapping(given, table);
  else noteGuess(sheet, mapping, table);
  if (holdsSales && missing.length === 0) askAboutUnreadColumns(sheet, mapping, table.headers);

  const read = holdsSales ? readMappedSales : readMappedProducts;
  const found = missing.length > 0 ? NOTHING : read(sheet, mapping);
  return { format: holdsSales ? 'csv-sales' : 'csv-products', mapping, missing, ...found };
}

function read(bytes: Uint8Array, options: ReadOptions): Reading {
  const { text, legacy } = decode(bytes, options.encoding);
  const table = readTable(text, (key) => knownHeaderKeys.has(key) || isFamiliarHeader(key));
  const sheet = new Sheet(table, options);
  const { products, sales, ...layout } = interpret(table, sheet);
  if (legacy && !options.encoding) checkCodePage(sheet, products);

  const isSettled = layout.missing.length === 0 && sheet.questions.length === 0;
  return {
    ok: true,
    ...layout,
    headers: table.headers,
    examples: table.rows.slice(0, EXAMPLE_ROWS).map(({ cells }) => cells),
    products: isSettled ? products : [],
    sales: isSettled ? sales.map((sale) => ({ ...sale, key: `${layout.format}:${sale.key}` })) : [],
    skipped: isSettled ? sheet.skipped.sort((a, b) => a.row - b.row) : [],
    questions: sheet.questions,
    unknownStatuses: [...sheet.unknownStatuses],
    notes: [...sheet.notes],
  };
}

/** Reads another store's export. It runs in the browser too, and trusts nothing in the file. */
export function readExport(bytes: Uint8Array, options: ReadOptions = {}): Reading | Refusal {
  try {
    return read(bytes, options);
  } catch (problem) {
    if (problem instanceof BadFile) return { ok: false, reason: problem.message };
    throw problem;
  }
}
