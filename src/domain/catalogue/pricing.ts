import { type Cents, toCents } from '../money/money.ts';
import type { ScriptSummary } from './script.ts';

export type Priced = Pick<
  ScriptSummary,
  'price' | 'sale_price' | 'sale_start_date' | 'sale_end_date'
>;

export interface Price {
  cents: Cents;
  regularCents: Cents;
  onSale: boolean;
}

/** The price at `now`, in epoch milliseconds. A sale includes its start and excludes its end. */
export function priceAt(script: Priced, now: number): Price {
  const regularCents = toCents(script.price);
  const saleCents = script.sale_price === null ? regularCents : toCents(script.sale_price);
  const started = script.sale_start_date === null || Date.parse(script.sale_start_date) <= now;
  const ended = script.sale_end_date !== null && Date.parse(script.sale_end_date) <= now;
  const onSale = started && !ended && saleCents < regularCents;
  return { cents: onSale ? saleCents : regularCents, regularCents, onSale };
}

/** The next moment after `now` at which the price changes by itself, if there is one. */
export function nextPriceChange(script: Priced, now: number): number | null {
  if (script.sale_price === null) return null;
  const moments = [script.sale_start_date, script.sale_end_date].flatMap((date) =>
    date === null ? [] : [Date.parse(date)],
  );
  return moments.find((moment) => moment > now) ?? null;
}
