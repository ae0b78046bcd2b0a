import { describe, expect, test } from 'vitest';
import { read, salesFile, sample } from './reading.ts';

function salesIn(file: string) {
  return read(file).sales.map((sale) => [sale.email, sale.product, sale.amount, sale.withheld]);
}

describe('Gumroad', () => {
  const file = sample('gumroad-sales');

  test('a gift goes to its receiver; a partial refund and a won dispute still grant', () => {
    expect(salesIn(file)).toEqual([
      ['one@example.com', 'Garage', 1999, null],
      ['two@example.com', 'Café, Deluxe', 125000, null],
      ['three@example.com', 'Garage', 1999, 'refunded'],
      ['four@example.com', 'Bank', 2550, 'disputed'],
      ['five@example.com', 'Bank', 2550, null],
      ['friend@example.com', 'Garage', 1500, null],
    ]);
  });

  test('the date takes its time from the next column, and the totals are no bad row', () => {
    const { format, sales, skipped } = read(file);
    expect([format, skipped]).toEqual(['gumroad-sales', []]);
    expect(sales[0]).toMatchObject({ date: '2024-03-14T09:15:02.000Z', currency: 'USD', row: 2 });
    expect(sales.map((sale) => sale.grants)).toEqual([true, true, false, false, true, true]);
  });

  test('without "Fully Refunded?", the partial amount tells the two kinds of refund apart', () => {
    expect(salesIn(file.replace('Fully Refunded?', 'Other'))).toEqual(salesIn(file));
  });

  test('flags may be words, but an unreadable one is never taken as a no', () => {
    expect(salesIn(file.replace('1,0.00,1,0,0', 'TRUE,0.00,WAHR,FALSE,no'))).toEqual(salesIn(file));
    expect(read(file.replace('1,0.00,1,0,0', '1,0.00,maybe,0,0')).skipped).toEqual([
      { row: 4, reason: '"maybe" in "Fully Refunded?" is not a yes or a no.' },
    ]);
  });

  test('a missing column is named', () => {
    expect(() => read(file.replace('Purchase Date', 'Day'))).toThrow('no column "Purchase Date"');
  });
});

describe('Easy Digital Downloads', () => {
  test('an order is a sale for each product, whatever is in their names', () => {
    expect(salesIn(sample('edd-orders'))).toEqual([
      ['one@example.com', 'Garage', 1000, null],
      ['two@example.com', 'Cops & Robbers / Heists', 120000, null],
      ['two@example.com', 'Bank | ATM', 550, null],
      ['three@example.com', 'Garage', 1000, 'refunded'],
      ['four@example.com', 'Garage', 1000, null],
      ['five@example.com', 'Garage', 1000, 'test'],
      ['six@example.com', 'Garage', 1000, 'unpaid'],
    ]);
  });

  test('an order with a damaged list of products is skipped whole', () => {
    const { sales, skipped } = read(sample('edd-orders').replace('ATM|5.50{0.00}', 'ATM'));
    expect(skipped.map(({ row }) => row)).toEqual([3]);
    expect(sales).toHaveLength(5);
  });

  test.each([
    ['Garage|10.00{0} / Bank|20.00{0}', '10.00', [333, 667], 1],
    ['Garage|10.00{2.00}', '12.00', [1000], 0],
    ['Garage|1.250{0}', '1.250,00', [125000], 0],
    ['Garage|1.250{0}', '1.25', [125], 0],
  ])('%s in an order of %s', (lines, total, amounts, notes) => {
    const reading = read(
      `Email,Products (Raw),Amount,Date,Status\none@example.com,${lines},"${total}",2024-03-14,complete`,
    );
    expect(reading.sales.map((sale) => sale.amount)).toEqual(amounts);
    expect(reading.notes).toHaveLength(notes);
  });

  test('a product with several prices has its lowest', () => {
    expect(read(sample('edd-products')).products).toMatchObject([
      {
        name: 'Garage',
        slug: 'garage',
        description: '<p>Stores cars.</p>\n<p>Says "hello", too.</p>',
        categories: ['Vehicles', 'Jobs'],
        published: true,
      },
      { name: 'Cops & Robbers', price: 2550, row: 3 },
      { name: 'Café', price: 0, published: false },
    ]);
  });
});

describe('WooCommerce', () => {
  test('variations price their product, and escapes are undone', () => {
    const { products, skipped } = read(sample('woocommerce-products'));
    expect(products).toMatchObject([
      {
        price: 1999,
        salePrice: 1450,
        description: 'First line.\nIn C:\\new.',
        categories: ['Vehicles', 'Cars, boats'],
      },
      { name: 'Bank', price: 2550 },
      { name: 'Café', price: 500, salePrice: null, published: false },
    ]);
    expect(skipped).toEqual([4, 5].map((row) => ({ row, reason: 'It is a variation of "Bank".' })));
  });

  test('its orders without addresses are refused, with the reason', () => {
    const header = 'Date,Order #,Status,Customer,Customer type,Product(s),Items sold,Net Sales';
    expect(() => read(header)).toThrow(/no e-mail column.*cannot move ownership/);
  });
});

describe('any other file', () => {
  test("Tebex's statuses and lists of packages", () => {
    expect(salesIn(sample('tebex-payments'))).toEqual([
      ['one@example.com', 'Garage', 1999, null],
      ['two@example.com', 'Garage', 2275, null],
      ['two@example.com', 'Bank', 2274, null],
      ['three@example.com', 'Bank', 2550, 'refunded'],
      ['four@example.com', 'Café', 125000, 'disputed'],
    ]);
  });

  test('a comma makes a question only where something hints at a list', () => {
    expect(salesIn(sample('plain-sales'))[1]?.[1]).toBe('Café, Deluxe');
    const file = sample('plain-sales').replace('Product', 'Packages');
    expect(read(file).questions).toMatchObject([{ option: 'productList', row: 3 }]);
    expect(read(file, { productList: 'one' }).sales).toHaveLength(3);
    expect(read(file, { productList: 'several' }).sales).toHaveLength(4);
  });

  test('a list is split only on the separator that other rows bear out', () => {
    const names = ['Garage | ESX', 'Bank', 'Garage', 'Garage, Bank'];
    const file = salesFile(...names.map((Product) => ({ Product }))).replace('Product', 'Packages');
    expect(read(file).sales.map((sale) => sale.product)).toEqual([
      'Garage | ESX',
      'Bank',
      'Garage',
      'Garage',
      'Bank',
    ]);
  });

  test('unfamiliar headers need a mapping', () => {
    const file = 'Export\n\nKto;Co;Ile;Kiedy\none@example.com;Garage;9,99;14.03.2024';
    expect(read(file)).toMatchObject({
      missing: ['email', 'product', 'amount', 'date'],
      sales: [],
    });
    expect(
      read(file, { mapping: { email: 0, product: 1, amount: 2, date: 3 } }).sales,
    ).toMatchObject([{ row: 4, amount: 999, date: '2024-03-14T00:00:00.000Z' }]);
  });

  test('two columns that fit equally are left to the seller', () => {
    expect(read(salesFile({ Total: '12' })).missing).toEqual(['amount']);
  });

  test('an unknown status is not paid until the seller says so', () => {
    const file = salesFile({ Status: 'Delivered' }, { Status: '' });
    expect(read(file)).toMatchObject({ sales: [], unknownStatuses: ['Delivered'] });
    expect(read(file, { paidStatuses: ['delivered'] }).sales).toMatchObject([{ grants: true }]);
  });

  test.each([
    [
      ['yes', 'no', ''],
      [false, true, true],
    ],
    [
      ['10.00', '1.00', '0'],
      [false, true, true],
    ],
  ])('"Refunded" may hold %j', (cells, grants) => {
    const { sales } = read(salesFile(...cells.map((Refunded) => ({ Refunded }))));
    expect(sales.map((sale) => sale.grants)).toEqual(grants);
  });

  test('a refund in a row of its own takes back the sale with its id', () => {
    const file = salesFile(
      { ID: '7', Status: 'Paid' },
      { ID: '7', Status: 'Refund', Amount: '-10' },
    );
    expect(read(file)).toMatchObject({ sales: [{ row: 2, grants: false }], skipped: [{ row: 3 }] });
  });

  test('a second product of the same name is skipped', () => {
    expect(read('Name,Price\nBank,5\nBANK,6').skipped).toEqual([
      { row: 3, reason: 'The product in row 2 has the same name.' },
    ]);
  });
});

describe("a sale's key", () => {
  const keysIn = (...rows: Record<string, string>[]) =>
    read(salesFile(...rows)).sales.map((sale) => sale.key);

  test('is the same in a later export, and differs for a second purchase', () => {
    const later = keysIn(
      { Product: 'Bank' },
      { Date: '14 Mar 2024 9:15' },
      { Date: '2024-03-14 18:00' },
    );
    expect(later.slice(1, 2)).toEqual(keysIn({ Date: '2024-03-14 09:15:02' }));
    expect(new Set(later).size).toBe(3);
  });

  test('with an id, survives a new name and address, but differs in another store', () => {
    const keys = keysIn({ ID: '7' });
    expect(keysIn({ ID: '7', Product: 'Garage 2', Email: 'new@example.com' })).toEqual(keys);
    expect(keysIn({ ID: '7', Date: '2022-01-20' })).not.toEqual(keys);
    expect(keysIn({ ID: 'tbx-26929122a5', Date: '2024-05-20' })).toEqual(
      keysIn({ ID: 'tbx-26929122a5' }),
    );
  });

  test('survives a swap of day and month', () => {
    expect(keysIn({ Date: '2024-03-04' })).toEqual(keysIn({ Date: '2024-04-03' }));
  });

  test.each([
    [{ Date: '2024-03-14 09:00' }, { Date: '2024-03-14 10:00' }],
    [
      { ID: '7', Product: 'Bank' },
      { ID: '7', Product: 'Garage' },
    ],
  ])('does not depend on the order of %j and %j', (first, second) => {
    expect(keysIn(second, first)).toEqual(keysIn(first, second).reverse());
  });

  test('survives what a spreadsheet does to numbers', () => {
    expect(keysIn({ ID: '001001' })).toEqual(keysIn({ ID: '1001.0' }));
    expect(keysIn({ ID: '1.23457E+14' }, { ID: '1.23457E+14' })).toEqual(keysIn({}, {}));
  });
});
