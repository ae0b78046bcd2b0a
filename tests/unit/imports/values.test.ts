import { expect, test } from 'vitest';
import { read, salesFile } from './reading.ts';

const withAmounts = (...cells: string[]) => salesFile(...cells.map((Amount) => ({ Amount })));
const withDates = (...cells: string[]) => salesFile(...cells.map((Date) => ({ Date })));

test.each([
  ['19,99', 1999, null],
  ['$1,234.50', 123450, null],
  ['1.234,50 €', 123450, 'EUR'],
  ['1\u202F234,5', 123450, null],
  ["CHF 1'234.50", 123450, 'CHF'],
  ['&#36;10.00', 1000, null],
  ['£.50', 50, 'GBP'],
  ['10,-', 1000, null],
  ['19.989999999', 1999, null],
  ['1.05E+01', 1050, null],
  ['Free', 0, null],
])('the amount %s', (cell, amount, currency) => {
  expect(read(withAmounts(cell)).sales).toMatchObject([{ amount, currency }]);
});

test.each(['', 'NaN', '#VALUE!', 'about 10', '10k', '1.2.3', '12,34,56', '-5', '(5.00)', '1e99'])(
  'the amount "%s" is a bad row',
  (cell) => {
    expect(read(withAmounts(cell, '5'))).toMatchObject({
      skipped: [{ row: 2 }],
      sales: [{ row: 3 }],
    });
  },
);

test('the rest of the column settles 1,250, or else the seller does', () => {
  expect(read(withAmounts('1,250', '9.99')).sales[0]?.amount).toBe(125000);
  expect(read(withAmounts('1,250', '9,99')).skipped).toMatchObject([{ row: 2 }]);
  expect(read(withAmounts('1,250', '0,500')).sales[0]?.amount).toBe(125);
  expect(read(withAmounts('1,234', '9,99')).skipped).toMatchObject([{ row: 2 }]);

  const file = withAmounts('5', '1,250');
  expect(read(file)).toMatchObject({
    sales: [],
    questions: [{ option: 'decimalMark', row: 3, value: '1,250' }],
  });
  expect(read(file, { decimalMark: 'point' }).sales[1]?.amount).toBe(125000);
});

test.each([
  ['2024/03/14', '2024-03-14T00:00:00'],
  ['20240314', '2024-03-14T00:00:00'],
  ['14.03.24 9:15', '2024-03-14T09:15:00'],
  ['3/14/2024 12:15 AM', '2024-03-14T00:15:00'],
  ['3/14/2024, 1:15:02 p.m.', '2024-03-14T13:15:02'],
  ['March 14th, 2024 at 9:15pm', '2024-03-14T21:15:00'],
  ['14-Mar-24', '2024-03-14T00:00:00'],
  ['14. März 2024', '2024-03-14T00:00:00'],
  ['14 de marzo de 2024', '2024-03-14T00:00:00'],
  ['Thu, 14 Mar 2024 23:30:00 -0500', '2024-03-15T04:30:00'],
  ['2024-03-14T09:15:02.123Z', '2024-03-14T09:15:02'],
  ['2024-03-14 09:15 PST', '2024-03-14T17:15:00'],
  ['45365', '2024-03-14T00:00:00'],
  ['45365.3854398148', '2024-03-14T09:15:02'],
  ['1710407702', '2024-03-14T09:15:02'],
])('the date %s', (cell, moment) => {
  expect(read(withDates(cell)).sales).toMatchObject([{ date: `${moment}.000Z` }]);
});

test.each([
  '',
  '2024-02-30',
  '2024-03-14 25:00',
  '2024-03-14 9:00 IST',
  'March 2024',
  '12',
  '####',
])('the date "%s" is a bad row', (cell) => {
  expect(read(withDates(cell))).toMatchObject({ skipped: [{ row: 2 }], sales: [] });
});

test('one date that can be read only one way settles the column', () => {
  expect(read(withDates('03/04/2024', '14/04/2024')).sales[0]?.date).toMatch('2024-04-03');
  expect(read(withDates('03/04/2024', '04/14/2024')).sales[0]?.date).toMatch('2024-03-04');
});

test.each([
  ['none settles it', ['05/05/2024', '03/04/2024']],
  ['they contradict each other', ['14/04/2024', '03/04/2024', '04/14/2024']],
])('dates are a question when %s', (_, cells) => {
  const file = withDates(...cells);
  const choices = [
    { value: 'dmy', label: '3 April 2024 (day first)' },
    { value: 'mdy', label: '4 March 2024 (month first)' },
  ];
  expect(read(file)).toMatchObject({ sales: [], questions: [{ row: 3, choices }] });
  expect(read(file, { dateOrder: 'dmy' }).sales[1]?.date).toMatch('2024-04-03');
});

test('addresses and names are tidied, and a cell with two addresses is a bad row', () => {
  const { sales, skipped } = read(
    salesFile(
      { Email: 'Demo One <One@Example.com>', Product: ' Cafe\u0301\u00A0Bar\0' },
      { Email: 'one@example.com, two@example.com' },
    ),
  );
  expect(sales).toMatchObject([{ email: 'one@example.com', product: 'Café Bar' }]);
  expect(skipped).toMatchObject([{ row: 3 }]);
});
