import { amountsOf, notNegative } from '../columns.ts';
import type { Sheet } from '../sheet.ts';
import type { Found } from '../types.ts';
import { isPublished } from '../values/flags.ts';
import { cleanName, cleanText, fromHtml, readId, readProductName } from '../values/text.ts';
import { categoryNames, collectProducts, lowest, plainProduct } from './products.ts';

/** One price, or `Personal: 10.00 | Network: 25.00`. */
function pricesIn(cell: string): string[] {
  return cell.split(' | ').map((option) => option.slice(option.lastIndexOf(':') + 1).trim());
}

export function readEddProducts(sheet: Sheet): Found {
  const id = sheet.named('ID');
  const slug = sheet.named('Slug');
  const name = sheet.named('Name');
  const price = sheet.named('Price');
  const status = sheet.named('Status');
  const excerpt = sheet.named('Excerpt');
  const description = sheet.named('Description');
  const categories = sheet.named('Categories');
  const centsIn = amountsOf(sheet, [price], pricesIn);

  return collectProducts(sheet, name, (row) => {
    const title = readProductName(fromHtml(name.of(row)));
    const prices = pricesIn(price.of(row)).map((cell) =>
      notNegative(price, cell, centsIn(price, cell)),
    );
    if (prices.length > 1) sheet.notes.add('A product with several prices was given its lowest.');
    return {
      ...plainProduct(row.number, title, lowest(prices)),
      sourceId: readId(id.of(row)),
      slug: cleanName(slug.of(row)) || null,
      summary: cleanText(excerpt.of(row)),
      description: cleanText(description.of(row)),
      categories: categoryNames(fromHtml(categories.of(row)).split(' | ')),
      published: status.header === null || isPublished(status.of(row)),
    };
  });
}
