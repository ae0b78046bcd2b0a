import { DAY_MS } from '../../../time/day.ts';

const MINUTE_MS = 60_000;

/** Hours ahead of UTC. Names with several meanings, such as CST and IST, are left out. */
const ZONES = new Map(
  Object.entries({
    ...{ z: 0, utc: 0, gmt: 0, bst: 1, cet: 1, cest: 2, eet: 2, eest: 3, aest: 10, aedt: 11 },
    ...{ est: -5, edt: -4, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
  }),
);

const CLOCK =
  /(?:^|[\s,]|(?<=\d)t)(\d{1,2}):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\b\.?)?(.*)$/;

function zoneMinutes(zone: string): number | null {
  if (zone === '') return 0;
  const [, sign, hours, minutes = 0] =
    /^(?:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?(?: \(.*\)| utc)?$/.exec(zone) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const named = ZONES.get(zone.replace(/[()]/g, ''));
  return named === undefined ? null : named * 60;
}

/**
 * Takes the time off the end of lower-case text. `time` is in milliseconds from midnight UTC, and a
 * zone can push it into the day before or after. Null if there is a time that cannot be right.
 */
export function splitTime(text: string): { rest: string; time: number | null } | null {
  const match = CLOCK.exec(text);
  if (!match) return { rest: text, time: null };

  const [, hour, minute, second = 0, half, zone = ''] = match;
  const offset = zoneMinutes(zone.trim());
  if (offset === null || Number(hour) > (half ? 12 : 23)) return null;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const time = (hours * 60 + Number(minute) - offset) * MINUTE_MS + Number(second) * 1000;
  return { rest: text.slice(0, match.index), time };
}

/** A spreadsheet counts in days, so its times are fractions. */
export function daysToMs(days: string): number {
  return Math.round((Number(days.replace(',', '.')) * DAY_MS) / 1000) * 1000;
}

export function parseTimeOfDay(cell: string): number | null {
  if (/^0(?:[.,]\d+)?$/.test(cell)) return daysToMs(cell);
  return splitTime(cell.slice(0, 100).normalize('NFKC').toLowerCase())?.time ?? null;
}
