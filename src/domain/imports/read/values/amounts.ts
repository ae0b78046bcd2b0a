import { type Cents, MAXIMUM_AMOUNT_CENTS } from '../../../money/money.ts';
import type { Answers } from '../types.ts';
import { fromHtml } from './text.ts';

type DecimalMark = NonNullable<Answers['decimalMark']>;

const CODES = new Set(Intl.supportedValuesOf('currency'));

/** Null where several currencies share the sign. */
const SIGNS = new Map<string, string | null>([
  ['$', null],
  ['¥', null],
  ['KR', null],

  ['US$', 'USD'],
  ['C$', 'CAD'],
  ['CA$', 'CAD'],
  ['A$', 'AUD'],
  ['AU$', 'AUD'],
  ['NZ$', 'NZD'],
  ['R$', 'BRL'],
  ['€', 'EUR'],
  ['£', 'GBP'],
  ['₹', 'INR'],
  ['₽', 'RUB'],
  ['₺', 'TRY'],
  ['ZŁ', 'PLN'],
  ['KČ', 'CZK'],
]);

const NOTATIONS: Record<DecimalMark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d*))?(e[+-]?\d+)?$/i,
  comma: /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?(e[+-]?\d+)?$/i,
};

const LONGEST_AMOUNT = 60;
const PARTS = /^(\D*?)([.,]?\d(?:.*\d)?)(\D*)$/;

/** Undefined if the text is no currency. Null if it is one, but does not say which. */
export function parseCurrency(text: string): string | null | undefined {
  const mark = text.normalize('NFKC').toUpperCase().replace(/\.$/, '');
  return CODES.has(mark) ? mark : SIGNS.get(mark);
}

function split(cell: string): { digits: string; sign: number; currency: string | null } | null {
  if (cell.length > LONGEST_AMOUNT) return null;
  const text = fromHtml(cell)
    .normalize('NFKC')
    .replace(/^'|[.,]-$/g, '');
  if (/^free$/i.test(text)) return { digits: '0', sign: 1, currency: null };

  const [, before = '', digits, after = ''] = PARTS.exec(text) ?? [];
  if (digits === undefined) return null;
  const marks = [before, after].map((side) => side.replace(/[\s()+−-]/g, '')).filter(Boolean);
  const currencies = marks.map(parseCurrency);
  if (currencies.includes(undefined)) return null;
  const sign = /[(−-]/.test(before) || /^[−-]/.test(after) ? -1 : 1;
  return { digits, sign, currency: currencies.find(Boolean) ?? null };
}

export function currencyIn(cell: string): string | null {
  return split(cell)?.currency ?? null;
}

/** The amount that a cell would be under each decimal mark that it fits, in major units. */
export function amountReadings(cell: string): Map<DecimalMark, number> {
  const readings = new Map<DecimalMark, number>();
  const parts = split(cell);
  if (!parts) return readings;
  for (const mark of ['point', 'comma'] as const) {
    const [, whole, fraction = '', exponent = ''] = NOTATIONS[mark].exec(parts.digits) ?? [];
    if (whole === undefined) continue;
    readings.set(mark, parts.sign * Number(`0${whole.replace(/\D/g, '')}.${fraction}${exponent}`));
  }
  return readings;
}

/** Stores keep tax shares to many places, so parts of a cent are rounded. Null if too large. */
export function centsOf(amount: number): Cents | null {
  const cents = Math.round(Number((amount * 100).toPrecision(12)));
  if (Math.abs(cents) > MAXIMUM_AMOUNT_CENTS || Number.isNaN(cents)) return null;
  return cents === 0 ? 0 : cents;
}
