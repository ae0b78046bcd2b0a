import * as z from 'zod/mini';
import type { SaleInput } from '#domain/sales/endpoints.ts';
import { storeSale, type StoreSale } from '#domain/sales/store-sale.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';

const saleIfAny = z.nullable(storeSale);

export function readSale({ db }: Services): Promise<StoreSale | null> {
  return db.ask('store_sale_json', {}, saleIfAny);
}

export async function setSale({ db }: Services, sale: SaleInput): Promise<StoreSale | null> {
  const end = sale.ends_at ? Date.parse(sale.ends_at) : Infinity;
  if (end <= Date.now()) throw fieldError('ends_at', 'The end of the sale has already passed');
  if (sale.starts_at && end <= Date.parse(sale.starts_at)) {
    throw fieldError('ends_at', 'The sale must end after it starts');
  }
  return db.ask('set_store_sale', { p_sale: sale }, saleIfAny);
}

export function endSale({ db }: Services): Promise<void> {
  return db.run('set_store_sale', {});
}
