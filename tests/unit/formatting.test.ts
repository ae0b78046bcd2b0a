import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { currencies, formatMoney } from '#domain/money/money.ts';
import { formatDate } from '#web/ui/format-date.ts';

test.each(currencies)('an amount in %s is written as Intl would write it', async (currency) => {
  const intl = new Intl.NumberFormat('en-US', { style: 'currency', currency });
  await fc.assert(
    fc.property(fc.integer(), (cents) => {
      expect(formatMoney(cents, currency)).toBe(intl.format(cents / 100));
    }),
    { seed: 1, examples: [[0], [5], [-5], [100_000]] },
  );
});

test.each([
  ['2026-03-05T23:59:59Z', 'Mar 5, 2026'],
  ['2026-09-30T00:00:00Z', 'Sep 30, 2026'],
  ['2027-01-01T00:30:00+01:00', 'Dec 31, 2026'],
])('in UTC, %s is %s', (moment, written) => {
  expect(formatDate(moment, 'UTC')).toBe(written);
});
