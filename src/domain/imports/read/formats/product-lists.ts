import { askAbout } from '../columns.ts';
import type { Column, Sheet } from '../sheet.ts';

const SEPARATORS = [/,(?!\d)/, /;/, /\n/, /\|/];

function partsOf(cell: string, separator: RegExp): string[] {
  return cell
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** The separator that is best borne out, since the others may be part of a name: `Garage | ESX`. */
function likeliestList(
  cells: Set<string>,
): { separator: RegExp; lists: string[]; proofs: string[] } | undefined {
  return SEPARATORS.map((separator) => {
    const lists = [...cells].filter((cell) => partsOf(cell, separator).length > 1);
    const proofs = lists.filter((cell) =>
      partsOf(cell, separator).every((part) => cells.has(part)),
    );
    return { separator, lists, proofs };
  })
    .filter(({ lists }) => lists.length > 0)
    .sort((a, b) => b.proofs.length - a.proofs.length || b.lists.length - a.lists.length)[0];
}

/**
 * What parts `Garage, Bank`, if that is two products. There are two signs of it: a header in the
 * plural, and parts that are each sold alone in other rows. Both make a list, and one a question.
 */
function separatorOf(sheet: Sheet, column: Column): RegExp | null {
  const { productList } = sheet.options;
  const likeliest = likeliestList(new Set(sheet.rows.map(column.of)));
  if (!likeliest || productList === 'one') return null;

  const { separator, lists, proofs } = likeliest;
  const isPlural = /(?:product|package|item|script|download)\(?s\b/i.test(column.header ?? '');
  if (productList === 'several' || (isPlural && proofs.length > 0)) return separator;

  const [value] = isPlural ? lists : proofs;
  if (value !== undefined) {
    const choices = [
      { value: 'one', label: 'One product with that name' },
      { value: 'several', label: `${partsOf(value, separator).length} products` },
    ];
    askAbout(
      sheet,
      column,
      { option: 'productList', value, choices },
      'may be one product or several.',
    );
  }
  return null;
}

export function productListsOf(sheet: Sheet, column: Column): (cell: string) => string[] {
  const separator = separatorOf(sheet, column);
  if (!separator) return (cell) => [cell];
  return (cell) => {
    const parts = [...new Set(partsOf(cell, separator))];
    return parts.length > 0 ? parts : [cell];
  };
}
