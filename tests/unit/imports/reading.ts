import { readFileSync } from 'node:fs';
import { readExport } from '#domain/imports/read/read-export.ts';
import type { Reading, ReadOptions } from '#domain/imports/read/types.ts';

export const SAMPLES = [
  'gumroad-sales',
  'edd-orders',
  'edd-products',
  'woocommerce-products',
  'tebex-payments',
  'plain-sales',
  'plain-products',
];

function samplePath(name: string): string {
  return `${import.meta.dirname}/samples/${name}.csv`;
}

export function sample(name: string): string {
  return readFileSync(samplePath(name), 'utf8');
}

export function read(file: string | Uint8Array, options?: ReadOptions): Reading {
  const reading = readExport(Buffer.from(file), options);
  if (!reading.ok) throw new Error(reading.reason);
  return reading;
}

/** A sales file with a row for each change to one good sale. */
export function salesFile(...changes: Record<string, string>[]): string {
  const sale = { Email: 'one@example.com', Product: 'Garage', Amount: '10', Date: '2024-03-14' };
  const rows = changes.map((change) => ({ ...sale, ...change }));
  return [Object.keys(rows[0] ?? sale), ...rows.map((row) => Object.values(row))]
    .map((cells) => cells.map((cell) => `"${cell}"`).join(','))
    .join('\n');
}
