import * as z from 'zod/mini';
import type { Currency } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { closeLapsedPayments } from './close-payments.ts';
import { payment } from './payment.ts';

interface ConfirmedPrice {
  id: string;
  price: number;
  sale_price: number | null;
}

function inCents(
  { id, price, sale_price }: ConfirmedPrice,
  index: number,
): Record<string, string | number | null> {
  const refuse = (field: string, message: string) =>
    fieldError(`prices.${index}.${field}`, message);
  const cents = parseAmount(price);
  const saleCents = sale_price === null ? null : parseAmount(sale_price);
  if (cents === null) throw refuse('price', 'Please enter a valid price');
  if (sale_price !== null && saleCents === null)
    throw refuse('sale_price', 'Please enter a valid sale price');
  if (saleCents !== null && cents > 0 && saleCents >= cents) {
    throw refuse('sale_price', 'Sale price must be lower than regular price');
  }
  return { id, price: cents, sale_price: saleCents };
}

/** Past orders keep their currency. Nothing is converted: the seller names each new price. */
export async function changeCurrency(
  services: Services,
  currency: Currency,
  prices: ConfirmedPrice[],
): Promise<void> {
  const args = { p_currency: currency, p_prices: prices.map(inCents) };
  const lapsed = await services.db.ask('change_currency', args, z.array(payment));
  await closeLapsedPayments(services, lapsed);
}
