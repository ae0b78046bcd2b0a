import { askAbout } from '../columns.ts';
import { quoted } from '../problems.ts';
import type { Sheet } from '../sheet.ts';
import type { Mapping } from '../types.ts';
import { parseFlag } from '../values/flags.ts';

const WARNS = /refund|erstatt|rembours|reembols|charge.?d?.?back|dispute|sandbox|\b(?:is)?test/i;
/** In these a "no" tells something too. */
const STATES = /status|statut|\b(?:is)?live(?:mode)?\b/i;

/** A column that may tell of refunds or tests is never left out without the seller's word. */
export function askAboutUnreadColumns(sheet: Sheet, mapping: Mapping, headers: string[]): void {
  const used = Object.values(mapping);
  const telling = headers.flatMap((header, index) => {
    const words = header.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
    const isState = STATES.test(words);
    if (used.includes(index) || !(isState || WARNS.test(words))) return [];
    const column = sheet.at(index);
    const value = sheet.rows
      .map(column.of)
      .find((cell) => (isState ? cell !== '' : parseFlag(cell) !== false));
    return value === undefined ? [] : [{ column, value, name: quoted(header) }];
  });

  const [first] = telling;
  if (!first) return;
  const names = telling.map(({ name }) => name).join(', ');
  if (sheet.options.unreadColumns) {
    sheet.notes.add(`Not read, as you chose: ${names}.`);
    return;
  }
  const choices = [{ value: 'ignore', label: `Import without ${names}` }];
  askAbout(
    sheet,
    first.column,
    { option: 'unreadColumns', value: first.value, choices },
    'may mark a refund, dispute or test, but that column is not read. Choose it for a field, or import without it.',
  );
}
