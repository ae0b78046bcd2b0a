import type { Cents } from '../../../money/money.ts';
import type { Row } from '../file/rows.ts';
import { BadRow } from '../problems.ts';
import type { Column, Sheet } from '../sheet.ts';
import type { ExportedProduct, Found } from '../types.ts';
import { cleanName } from '../values/text.ts';

/** Sales find their product by its name, so a name can be used once. */
export function collectProducts(
  sheet: Sheet,
  name: Column,
  read: (row: Row) => ExportedProduct,
): Found {
  const rows = new Map<string, number>();
  const products = sheet.collect(name, (row) => {
    const product = read(row);
    const first = rows.get(product.name.toLowerCase());
    if (first !== undefined) throw new BadRow(`The product in row ${first} has the same name.`);
    rows.set(product.name.toLowerCase(), row.number);
    return [product];
  });
  return { products, sales: [] };
}

export function plainProduct(row: number, name: string, price: Cents): ExportedProduct {
  return {
    row,
    name,
    price,
    salePrice: null,
    sourceId: null,
    slug: null,
    summary: '',
    description: '',
    categories: [],
    published: true,
  };
}

/** Categories here are flat, so `Scripts > Jobs` is `Jobs`. */
export function categoryNames(paths: string[]): string[] {
  const names = paths.map((path) => cleanName(path.split(' > ').at(-1) ?? ''));
  return [...new Set(names.filter(Boolean))];
}

export function lowest(prices: Cents[]): Cents {
  return prices.reduce((least, price) => Math.min(least, price));
}
