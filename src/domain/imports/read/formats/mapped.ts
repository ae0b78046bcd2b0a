import { amountsOf, datesOf, notNegative, unreadable } from '../columns.ts';
import { MAXIMUM_PRODUCTS_PER_ORDER } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import type { Found, Mapping } from '../types.ts';
import { isPublished } from '../values/flags.ts';
import { cleanText, readBuyerName, readEmail, readId, readProductName } from '../values/text.ts';
import { paymentsOf } from './payment.ts';
import { productListsOf } from './product-lists.ts';
import { categoryNames, collectProducts, plainProduct } from './products.ts';
import { collectSales } from './sales.ts';

export function readMappedSales(sheet: Sheet, mapping: Mapping): Found {
  const id = sheet.at(mapping.id);
  const address = sheet.at(mapping.email);
  const customer = sheet.at(mapping.buyer);
  const products = sheet.at(mapping.product);
  const namesIn = productListsOf(sheet, products);
  const dateOf = datesOf(sheet, sheet.at(mapping.date), sheet.at(mapping.time));
  const paymentOf = paymentsOf(sheet, {
    amount: sheet.at(mapping.amount),
    currency: sheet.at(mapping.currency),
    status: sheet.at(mapping.status),
    refunded: sheet.at(mapping.refunded),
    disputed: sheet.at(mapping.disputed),
    test: sheet.at(mapping.test),
  });

  return collectSales(sheet, address, (row) => {
    const email = readEmail(address.of(row));
    const names = namesIn(products.of(row)).map(readProductName);
    if (names.length > MAXIMUM_PRODUCTS_PER_ORDER) {
      throw unreadable(products, products.of(row), `a list of up to ${MAXIMUM_PRODUCTS_PER_ORDER}`);
    }
    if (names.length > 1) sheet.notes.add('A payment for several products was shared out evenly.');

    const order = readId(id.of(row));
    const { total, ...payment } = paymentOf(row);
    const shared = { email, buyer: readBuyerName(customer.of(row)), date: dateOf(row), ...payment };
    return names.map((product, index) => ({
      order,
      product,
      amount: Math.floor(total / names.length) + (index < total % names.length ? 1 : 0),
      ...shared,
    }));
  });
}

export function readMappedProducts(sheet: Sheet, mapping: Mapping): Found {
  const name = sheet.at(mapping.product);
  const price = sheet.at(mapping.amount);
  const status = sheet.at(mapping.status);
  const centsIn = amountsOf(sheet, [price]);

  return collectProducts(sheet, name, (row) => {
    const title = readProductName(name.of(row));
    const cents = notNegative(price, price.of(row), centsIn(price, price.of(row)));
    return {
      ...plainProduct(row.number, title, cents),
      sourceId: readId(sheet.at(mapping.id).of(row)),
      description: cleanText(sheet.at(mapping.description).of(row)),
      categories: categoryNames(sheet.at(mapping.categories).of(row).split(/[,;|]/)),
      published: status.header === null || isPublished(status.of(row)),
    };
  });
}
