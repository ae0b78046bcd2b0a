import type { LineProblem } from '#domain/cart/lines.ts';
import { type Cents, sumCents, toCents } from '#domain/money/money.ts';
import type { CartItem } from './cart-items.ts';
import type { ServerQuote } from './use-cart-quote.ts';

export interface ReviewedLine {
  item: CartItem;
  name: string;
  /** Before any bundle or coupon. */
  cents: Cents;
  bundleName: string | null;
  /** The price when it was added, if that was a different one. */
  formerCents: Cents | null;
  problem: LineProblem | null;
}

export interface CartReview {
  lines: ReviewedLine[];
  /** The quote that the totals come from, if they do. */
  quote: ServerQuote | null;
  subtotal: Cents;
  tax: Cents;
  total: Cents;
}

function reviewLine(item: CartItem, quote: ServerQuote | null): ReviewedLine {
  const quoted = quote?.items.find(({ id }) => id === item.id);
  const remembered = toCents(item.price);
  const problem = quoted?.problem ?? null;
  const cents = quoted && !problem ? toCents(quoted.list_price) : remembered;
  const formerCents = cents === remembered ? null : remembered;
  const bundleName = quoted?.bundle?.name ?? null;
  return { item, name: quoted?.name ?? item.name, cents, bundleName, formerCents, problem };
}

/** Sets what the browser remembers against the server's quote. Without one, it sums the former. */
export function reviewCart(items: readonly CartItem[], quote: ServerQuote | null): CartReview {
  const lines = items.map((item) => reviewLine(item, quote));
  const isOfThisCart =
    quote?.items.length === items.length &&
    items.every((item) => quote.items.some(({ id }) => id === item.id));
  if (isOfThisCart) {
    const { subtotal, tax, total } = quote;
    return { lines, quote, subtotal: toCents(subtotal), tax: toCents(tax), total: toCents(total) };
  }
  const subtotal = sumCents(lines.filter(({ problem }) => !problem).map(({ cents }) => cents));
  return { lines, quote: null, subtotal, tax: 0, total: subtotal };
}
