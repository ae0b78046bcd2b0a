import type { Cents } from '../../../money/money.ts';
import { amountsOf, notNegative } from '../columns.ts';
import type { Row } from '../file/rows.ts';
import { BadRow, quoted } from '../problems.ts';
import type { Column, Sheet } from '../sheet.ts';
import type { Found } from '../types.ts';
import { isPublished } from '../values/flags.ts';
import { cleanText, fromHtml, readId, readProductName } from '../values/text.ts';
import { categoryNames, collectProducts, lowest, plainProduct } from './products.ts';

/** A line break is written `\n`, and a real `\n` is written `\\n`. */
function prose(cell: string): string {
  return cleanText(cell.replace(/\n?\\(\\?)n/g, (_, escaped) => (escaped ? '\\n' : '\n')));
}

function listIn(cell: string): string[] {
  return cell.split(/(?<!\\),/).map((entry) => entry.replaceAll('\\,', ','));
}

/** Which product each variation belongs to, and the reverse. */
function familiesOf(sheet: Sheet): { parents: Map<Row, Row>; variations: Map<Row, Row[]> } {
  const [id, sku, type] = [sheet.named('ID'), sheet.named('SKU'), sheet.named('Type')];
  const parent = sheet.named('Parent');
  const byReference = new Map<string, Row>();
  const parents = new Map<Row, Row>();

  const variable = sheet.rows.filter((row) => /\bvariable\b/i.test(type.of(row)));
  for (const row of variable) {
    byReference.set(`id:${readId(id.of(row)) ?? ''}`, row).set(sku.of(row), row);
  }
  byReference.delete('');

  // Without a "Parent" column, a variation belongs to the variable product above it.
  let above: Row | undefined;
  for (const row of sheet.rows) {
    if (/\bvariable\b/i.test(type.of(row))) above = row;
    const owner = parent.header === null ? above : byReference.get(parent.of(row));
    if (owner && /\bvariation\b/i.test(type.of(row))) parents.set(row, owner);
  }
  return { parents, variations: Map.groupBy(parents.keys(), (row) => parents.get(row) ?? row) };
}

export function readWooCommerceProducts(sheet: Sheet): Found {
  const id = sheet.named('ID');
  const name = sheet.named('Name');
  const published = sheet.named('Published');
  const summary = sheet.named('Short description');
  const description = sheet.named('Description');
  const categories = sheet.named('Categories');
  const regular = sheet.named('Regular price');
  const sale = sheet.named('Sale price');
  const saleDates = [sheet.named('Date sale price starts'), sheet.named('Date sale price ends')];
  const centsIn = amountsOf(sheet, [regular, sale]);
  const { parents, variations } = familiesOf(sheet);

  const priceIn = (column: Column, row: Row): Cents =>
    notNegative(column, column.of(row), centsIn(column, column.of(row)));

  function priceOf(row: Row): Cents {
    const priced = variations.get(row)?.filter((variation) => regular.of(variation) !== '') ?? [];
    if (priced.length === 0) return priceIn(regular, row);
    sheet.notes.add('A product with variations was given the lowest of their regular prices.');
    return lowest(priced.map((variation) => priceIn(regular, variation)));
  }

  function salePriceOf(row: Row, price: Cents): Cents | null {
    if (sale.of(row) === '') return null;
    if (saleDates.some((date) => date.of(row) !== '')) {
      sheet.notes.add('Sale prices with a start or an end were left out, lest they last for ever.');
      return null;
    }
    const salePrice = priceIn(sale, row);
    return salePrice < price ? salePrice : null;
  }

  return collectProducts(sheet, name, (row) => {
    const parent = parents.get(row);
    if (parent) throw new BadRow(`It is a variation of ${quoted(name.of(parent))}.`);
    const product = plainProduct(row.number, readProductName(fromHtml(name.of(row))), priceOf(row));
    return {
      ...product,
      salePrice: salePriceOf(row, product.price),
      sourceId: readId(id.of(row)),
      summary: prose(summary.of(row)),
      description: prose(description.of(row)),
      categories: categoryNames(listIn(fromHtml(categories.of(row)))),
      published: published.header === null || isPublished(published.of(row)),
    };
  });
}
