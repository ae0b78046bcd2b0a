import { quoted } from './problems.ts';
import type { Sheet } from './sheet.ts';
import { answerValues, type ExportedProduct } from './types.ts';

const ALPHABETS: Record<(typeof answerValues.encoding)[number], string> = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
};

/** What other alphabets look like when read as Western European: runs of accents, or `Pa³ac`. */
const GARBLED = /\P{ASCII}{4}|\p{L}[³¹¿¯£¥]\p{Ll}/u;

/** For a file that is not Unicode, and so was read as Windows-1252 for want of an answer. */
export function checkCodePage(sheet: Sheet, products: ExportedProduct[]): void {
  const garbled = products.find(({ name }) => GARBLED.test(name));
  if (!garbled) {
    sheet.notes.add('The file is not UTF-8, and was read as Windows-1252. Check accented names.');
    return;
  }
  sheet.ask({
    option: 'encoding',
    row: garbled.row,
    column: 'Product',
    value: garbled.name,
    message: `Row ${garbled.row}: ${quoted(garbled.name)} looks garbled. The file is not UTF-8, and does not name its encoding.`,
    choices: answerValues.encoding.map((value) => ({ value, label: ALPHABETS[value] })),
  });
}
