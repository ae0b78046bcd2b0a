import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOf } from '#domain/imports/read/file/rows.ts';
import { MAXIMUM_FILE_BYTES, MAXIMUM_ROWS } from '#domain/imports/read/limits.ts';
import { readExport } from '#domain/imports/read/read-export.ts';
import { read, salesFile, sample, SAMPLES } from './reading.ts';

const SEEDED = { seed: 20_240_314, numRuns: 300 };

function contentsOf(file: string | Uint8Array) {
  const { format, products, sales, skipped } = read(file);
  return [format, ...[...products, ...sales, ...skipped].map(({ row, ...rest }) => rest)];
}

const eachCell = (text: string, change: (cell: string) => string): string[][] =>
  parse(text).map((cells) => cells.map(change));

const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  'tabs and UTF-16': (text) =>
    Buffer.from(`\uFEFF${stringify(parse(text), { delimiter: '\t' })}`, 'utf16le'),
  'big-endian UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'a byte-order mark and Windows line ends': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'semicolons and decimal commas': (text) =>
    `sep=;\n${stringify(
      eachCell(text, (cell) => cell.replace(/^(\d+)\.(\d\d)$/, '$1,$2')),
      { delimiter: ';' },
    )}`,
  'German dates': (text) =>
    stringify(eachCell(text, (cell) => cell.replace(/^(\d{4})-(\d\d)-(\d\d)T?/, '$3.$2.$1 '))),
  'a title and empty rows': (text) => `Sales, 2024\nDate,2024-05-01\n\n${text}\n,,,\n  \n`,
  'headers in capitals': (text) => text.replace(/.*/, (line) => line.toUpperCase()),
  'columns in reverse': (text) => stringify(parse(text).map((cells) => cells.reverse())),
};

describe.each(SAMPLES)('%s reads the same', (name) => {
  test.each(Object.entries(SAVINGS))('with %s', (_, save) => {
    expect(contentsOf(save(sample(name)))).toEqual(contentsOf(sample(name)));
  });
});

describe('a bad row spoils no other', () => {
  const row = (product: string) => `one@example.com,${product},10,2024-03-14`;
  const rowsIn = (...products: string[]) => {
    const { sales, skipped } = read(['Email,Product,Amount,Date', ...products.map(row)].join('\n'));
    return { good: sales.map((sale) => sale.row), bad: skipped.map((entry) => entry.row) };
  };

  test.each([
    ['a quote that is never closed', ['A', '"B', 'C'], [2, 4]],
    ['a quote that a later cell seems to close', ['A', '"B', 'C', '"D, E"'], [2, 4, 5]],
    ['two stray quotes in one column', ['A', '"B', 'C', 'D 12"'], [2, 4, 5]],
    ['a cell too many, below a cell of two lines', ['"A\nB"', 'C,D', 'E'], [2, 4]],
  ])('%s', (_, products, good) => {
    expect(rowsIn(...products)).toEqual({ good, bad: [3] });
  });

  test('a file that was cut off', () => {
    const { sales, skipped } = read(sample('plain-sales').slice(0, -14));
    expect(sales).toHaveLength(2);
    expect(skipped).toEqual([
      { row: 4, reason: expect.stringContaining('has 5 cells, but this row has 4.') },
    ]);
  });

  test('empty cells may be dropped from the end of a row, but not a flag that is spelled out', () => {
    const file = (...ends: string[]) =>
      [
        'Email,Product,Amount,Date,Refunded,Notes',
        ...ends.map((end) => row('A') + end),
        'Totals,,20',
      ].join('\n');
    expect(read(file('', ',yes', ',,vip'))).toMatchObject({
      sales: [{ grants: true }, { grants: false }, { grants: true }],
      skipped: [],
    });
    expect(read(file(',0', ''))).toMatchObject({ sales: [{ row: 2 }], skipped: [{ row: 3 }] });
  });

  test('a row of totals may give its count', () => {
    expect(read('Name,Price\nGarage,10\nTotal (1 product),10').products).toMatchObject([
      { name: 'Garage' },
    ]);
  });

  test('a damaged byte in UTF-8', () => {
    const bytes = Buffer.from(sample('plain-products'));
    bytes[bytes.indexOf('Bank')] = 0xff;
    expect(read(bytes)).toMatchObject({
      products: [{ name: 'Garage' }, { name: 'Café, Deluxe' }],
      skipped: [{ row: 4 }],
    });
  });
});

test('another alphabet in an old encoding is a question', () => {
  const bytes = Buffer.from('Name,Price\n\xC3\xE0\xF0\xE0\xE6,5', 'latin1');
  expect(read(bytes).questions).toMatchObject([{ option: 'encoding', row: 2 }]);
  expect(read(bytes, { encoding: 'windows-1251' }).products).toMatchObject([{ name: 'Гараж' }]);
});

test.each([
  ['is empty', () => '\n \n'],
  ['.xlsx', () => 'PK\x03\x04\x14\0'],
  ['.xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['not a text file', () => Uint8Array.from({ length: 256 }, (_, byte) => byte)],
  ['web page', () => '<!DOCTYPE html><title>Sign in</title>'],
  ['No header', () => salesFile({}, {}).replace(/.*\n/, '')],
  ['larger than 100 MB', () => new Uint8Array(MAXIMUM_FILE_BYTES + 1)],
  ['more than 250,000 rows', () => `Name,Price\n${'a,1\n'.repeat(MAXIMUM_ROWS + 1)}`],
  ['more than 500 columns', () => `Name,Price${',x'.repeat(499)}`],
])('a refusal says: %s', (reason, file) => {
  expect(() => read(file())).toThrow(reason);
});

test('whatever a CSV writer writes is split into the same cells', async () => {
  const cell = fc.string({ unit: fc.constantFrom('a', '"', ',', ';', '\t', '\n', ' ', 'é') });
  const table = fc.array(fc.array(cell).map((cells) => ['id', ...cells]));
  const splitsBack = (rows: string[][], delimiter: string) => {
    const split = [...rowsOf(stringify(rows, { delimiter }), delimiter)].map(({ cells }) => cells);
    expect(split).toEqual(rows.map((cells) => cells.map((text) => text.trim())));
  };
  await fc.assert(fc.property(table, fc.constantFrom(',', ';', '\t'), splitsBack), SEEDED);
});

test('damage to one line of a Gumroad file leaves every other sale as it was', async () => {
  const lines = sample('gumroad-sales').split('\n');
  const intact = read(lines.join('\n')).sales;
  const damage = fc.constantFrom('"', '""', ',', ',"', '",', '\0', '/', 'é', ';');
  const spoilsNoOther = (line: number, at: number, text: string) => {
    const before = lines[line] ?? '';
    const damaged = lines.with(line, before.slice(0, at) + text + before.slice(at));
    const { sales, skipped } = read(damaged.join('\n'), { dateOrder: 'dmy', decimalMark: 'point' });
    const isOther = ({ row }: { row: number }) => row !== line + 1;
    expect(sales.filter(isOther)).toEqual(intact.filter(isOther));
    expect(sales.length + skipped.length).toBe(intact.length);
  };
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.nat(130), damage, spoilsNoOther),
    SEEDED,
  );
});

test('any damage to any sample gives a refusal, or sales that can be stored', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 20 });
  const staysSound = (name: string, changes: [number, number][]) => {
    const bytes = Buffer.from(sample(name));
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    const reading = readExport(bytes);
    if (!reading.ok) return;

    const { sales, products } = reading;
    expect(new Set(sales.map(({ key }) => key)).size).toBe(sales.length);
    expect(JSON.stringify([sales, products])).not.toContain('\\u0000');
    for (const cents of [
      ...sales.map(({ amount }) => amount),
      ...products.map(({ price }) => price),
    ]) {
      expect(Number.isSafeInteger(cents) && cents >= 0).toBe(true);
    }
  };
  await fc.assert(fc.property(fc.constantFrom(...SAMPLES), edits, staysSound), SEEDED);
});
