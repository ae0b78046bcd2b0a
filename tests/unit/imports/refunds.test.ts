import { describe, expect, test } from 'vitest';
import { read, salesFile, sample } from './reading.ts';

type Cells = Record<string, string>;

const withheldIn = (...rows: Cells[]) =>
  read(salesFile(...rows)).sales.map((sale) => sale.withheld);
const on = (day: number, ID: string, Status: string, Amount = '10'): Cells => ({
  Date: `2024-03-${day}`,
  ID,
  Status,
  Amount,
});

describe('a row of its own', () => {
  test.each(['t9', ''])('with the id "%s" takes back the latest earlier sale', (id) => {
    const rows = [
      on(14, 't1', 'Paid'),
      on(15, 't2', 'Paid'),
      on(16, id, 'Refund', '-10'),
      on(17, 't3', 'Paid'),
    ];
    expect(withheldIn(...rows)).toEqual([null, 'refunded', null]);
    expect(withheldIn(...rows.toReversed())).toEqual([null, 'refunded', null]);
  });

  test('takes back no second sale when its own is marked already', () => {
    expect(
      withheldIn(on(14, 't1', 'Paid'), on(15, 't2', 'Refunded'), on(16, 't3', 'Refund', '-10')),
    ).toEqual([null, 'refunded']);
  });

  test('is reported when no sale matches', () => {
    expect(read(salesFile(on(14, 't1', 'Paid'), on(15, 't2', 'Chargeback', '-7')))).toMatchObject({
      sales: [{ grants: true }],
      skipped: [{ row: 3, reason: expect.stringContaining('no earlier sale') }],
    });
  });

  test('withholds only once the refunds add up to the sale', () => {
    const rows = [on(14, 't1', 'Paid'), on(15, 't1', 'Refund', '-2')];
    expect(withheldIn(...rows)).toEqual([null]);
    expect(withheldIn(...rows, on(16, 't1', 'Refund', '-8'))).toEqual(['refunded']);
  });

  test('lifts a chargeback that was won', () => {
    const file = salesFile(on(14, 't1', 'Chargeback won'), on(14, 't1', 'Chargeback'));
    expect(read(file).sales).toMatchObject([{ grants: true, disputeWon: true }]);
  });
});

test("Gumroad's won dispute is marked", () => {
  const won = read(sample('gumroad-sales')).sales.filter((sale) => sale.disputeWon);
  expect(won).toMatchObject([{ email: 'five@example.com' }]);
});

test.each(['yes 14/3', '5.00'])('"%s" among flags spoils no other row', (odd) => {
  expect(read(salesFile({ Refunded: '1' }, { Refunded: '0' }, { Refunded: odd }))).toMatchObject({
    sales: [{ grants: false }, { grants: true }],
    skipped: [{ row: 4 }],
  });
});

test.each([
  ['Refunded At', '2024-03-20', '', 'refunded'],
  ['Zahlungsstatus', 'Erstattet', 'Bezahlt', 'refunded'],
  ['Erstattet', 'ja', 'nein', 'refunded'],
  ['Live Mode', 'false', 'true', 'test'],
  ['Test Payment', 'true', 'false', 'test'],
])('"%s" is read', (header, bad, good, reason) => {
  expect(withheldIn({ [header]: bad }, { [header]: good })).toEqual([reason, null]);
});

test('an unread column that may tell of refunds is a question', () => {
  const file = salesFile({ 'Refund Reason': 'Broken' });
  expect(read(file)).toMatchObject({ sales: [], questions: [{ option: 'unreadColumns', row: 2 }] });
  expect(read(file, { unreadColumns: 'ignore' }).sales).toHaveLength(1);
  expect(withheldIn({ 'Refund Reason': '', Delivered: 'yes', Latest: 'yes' })).toEqual([null]);
});
