import { type Cents, toCents } from '../money/money.ts';
import type { StoreSale } from '../sales/store-sale.ts';
import type { ScriptSummary } from './script.ts';

export interface Priced extends Pick<
  ScriptSummary,
  'price' | 'sale_price' | 'sale_start_date' | 'sale_end_date'
> {
  store_sale?: StoreSale | null | undefined;
}

export interface Price {
  cents: Cents;
  regularCents: Cents;
  onSale: boolean;
  /** When the sale that sets the price ends, if one does and it has an end. */
  saleEndsAt: string | null;
}

interface Sale {
  cents: Cents;
  start: string | null;
  end: string | null;
}

/** The script's own sale and the store's. They never add up: each starts from the regular price. */
function salesOf(script: Priced): Sale[] {
  const { sale_price, store_sale } = script;
  const sales: Sale[] = [];
  if (sale_price !== null) {
    sales.push({
      cents: toCents(sale_price),
      start: script.sale_start_date,
      end: script.sale_end_date,
    });
  }
  if (store_sale) {
    const cents = Math.round((toCents(script.price) * (100 - store_sale.percent)) / 100);
    sales.push({ cents, start: store_sale.starts_at, end: store_sale.ends_at });
  }
  return sales;
}

/** The best price at `now`, in epoch milliseconds. A sale includes its start and excludes its end. */
export function priceAt(script: Priced, now: number): Price {
  const regularCents = toCents(script.price);
  let best: Price = { cents: regularCents, regularCents, onSale: false, saleEndsAt: null };
  for (const { cents, start, end } of salesOf(script)) {
    const started = start === null || Date.parse(start) <= now;
    const ended = end !== null && Date.parse(end) <= now;
    if (started && !ended && cents < best.cents) {
      best = { cents, regularCents, onSale: true, saleEndsAt: end };
    }
  }
  return best;
}

/** The next moment after `now` at which a sale of the script starts or ends, if there is one. */
export function nextPriceChange(script: Priced, now: number): number | null {
  const moments = salesOf(script)
    .flatMap(({ start, end }) => [start, end])
    .flatMap((date) => (date === null ? [] : [Date.parse(date)]))
    .filter((moment) => moment > now);
  return moments.length > 0 ? Math.min(...moments) : null;
}
