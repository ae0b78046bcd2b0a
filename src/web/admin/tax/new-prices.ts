import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { toDecimal } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';

export interface TypedPrice {
  price: string;
  /** Empty for no sale. */
  sale: string;
}

export interface NewPrice {
  script: ScriptSummary;
  typed: TypedPrice;
  problems: Partial<TypedPrice>;
  /** Null while there are problems. */
  confirmed: { id: string; price: number; sale_price: number | null } | null;
}

/** Reads what was typed for a script, which starts as its present figures. */
export function readNewPrice(script: ScriptSummary, edited: TypedPrice | undefined): NewPrice {
  const typed = edited ?? {
    price: script.price.toFixed(2),
    sale: script.sale_price?.toFixed(2) ?? '',
  };
  const refuse = (problems: Partial<TypedPrice>) => ({ script, typed, problems, confirmed: null });
  const price = parseAmount(typed.price);
  const sale = parseAmount(typed.sale);

  if (price === null) return refuse({ price: 'Please enter a valid price' });
  if (sale === null && typed.sale.trim())
    return refuse({ sale: 'Please enter a valid sale price' });
  if (sale !== null && price > 0 && sale >= price) {
    return refuse({ sale: 'Sale price must be lower than regular price' });
  }
  const sale_price = sale === null ? null : toDecimal(sale);
  const confirmed = { id: script.id, price: toDecimal(price), sale_price };
  return { script, typed, problems: {}, confirmed };
}
