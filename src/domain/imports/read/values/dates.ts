import { DAY_MS } from '../../../time/day.ts';
import { answerValues } from '../types.ts';
import { daysToMs, splitTime } from './times.ts';

type DateOrder = (typeof answerValues.dateOrder)[number];

const EARLIEST = Date.UTC(1990, 0, 1);
const LATEST = Date.UTC(2100, 0, 1);
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const LONGEST_DATE = 100;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'pl', 'sv', 'tr'];
const FILLERS =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|st|nd|rd|th|of|at|de|um)$/;

let monthNames: [name: string, month: number][] | undefined;

function listMonthNames(): [string, number][] {
  return LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long' });
    return Array.from({ length: 12 }, (_, index): [string, number] => {
      const parts = format.formatToParts(Date.UTC(2000, index, 15));
      return [parts.find(({ type }) => type === 'month')?.value.toLowerCase() ?? '', index + 1];
    });
  });
}

/** A month's name, or a beginning that no other month has. */
function monthOf(word: string): number | null {
  if (word === 'mrz' || word === 'mrt') return 3;
  monthNames ??= listMonthNames();
  const [first, ...others] = monthNames.filter(([name]) => name.startsWith(word));
  return word.length >= 3 && first && others.every(([, month]) => month === first[1])
    ? first[1]
    : null;
}

function dayOf(year = '', month: string | number = '', day = ''): number | null {
  if (![2, 4].includes(year.length) || day.length > 2) return null;
  const century = Number(year) < 70 ? 2000 : 1900;
  const fullYear = Number(year) + (year.length === 2 ? century : 0);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists ? date.getTime() : null;
}

/** Spreadsheet serials, Unix times and `20240131`. */
function fromNumber(text: string): number | null {
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return SPREADSHEET_EPOCH + daysToMs(text);
  if (/^\d{8}$/.test(text)) return dayOf(text.slice(0, 4), text.slice(4, 6), text.slice(6));
  if (/^\d{10}$/.test(text)) return Number(text) * 1000;
  return /^\d{13}$/.test(text) ? Number(text) : null;
}

function dayIn(text: string, order: DateOrder, yearMayLead: boolean): number | null {
  const numbers = text.match(/\d+/g) ?? [];
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLERS.test(word));
  const [a = '', b, c] = numbers;
  if (numbers.length < 3 && words.length === 0) return fromNumber(text);

  if (words[0] !== undefined) {
    const month = words.length === 1 && numbers.length === 2 ? monthOf(words[0]) : null;
    if (month === null) return null;
    return a.length === 4 ? dayOf(a, month, b) : dayOf(b, month, a);
  }

  if (numbers.length !== 3) return null;
  if (a.length === 4) return dayOf(a, b, c);
  if (order === 'ymd') return yearMayLead || text.includes('-') ? dayOf(a, b, c) : null;
  return order === 'dmy' ? dayOf(c, b, a) : dayOf(c, a, b);
}

/**
 * The moment that a cell would be under each order that it fits. A two-digit year is rarely first
 * unless dashes follow it, so `14/03/24` is 2014 only for someone who has asked for that order.
 */
export function dateReadings(cell: string, asked?: DateOrder): Map<DateOrder, number> {
  const readings = new Map<DateOrder, number>();
  const parts = cell.length > LONGEST_DATE ? null : splitTime(cell.normalize('NFKC').toLowerCase());
  if (!parts) return readings;

  const isOrderless = /^\d{4}/.test(parts.rest);
  let day: number | null = null;
  for (const order of answerValues.dateOrder) {
    if (day === null || !isOrderless) day = dayIn(parts.rest, order, asked === 'ymd');
    if (day === null || day < EARLIEST || day >= LATEST) continue;
    readings.set(order, day + (parts.time ?? 0));
  }
  return readings;
}

export function hasTimeOfDay(moment: number): boolean {
  return moment % DAY_MS !== 0;
}
