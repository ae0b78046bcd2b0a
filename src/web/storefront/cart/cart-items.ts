import { MAX_CART_ITEMS } from '#domain/cart/lines.ts';
import { priceAt } from '#domain/catalogue/pricing.ts';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { type Cents, sumCents, toCents, toDecimal } from '#domain/money/money.ts';
import { truncate } from '#domain/text/truncate.ts';

const DESCRIPTION_LENGTH = 100;
const PLACEHOLDER_PICTURE = '/placeholder.svg';

/** What the browser remembers of a script. The server trusts only the id. */
export interface CartItem {
  id: string;
  name: string;
  description: string;
  short_description: string;
  /** The price that the shopper last saw. */
  price: number;
  image_url: string;
  quantity: 1;
}

export type CartScript = Pick<
  ScriptSummary,
  | 'id'
  | 'name'
  | 'description'
  | 'short_description'
  | 'price'
  | 'sale_price'
  | 'sale_start_date'
  | 'sale_end_date'
  | 'store_sale'
  | 'thumbnail_url'
  | 'image_url'
>;

export function toCartItem(script: CartScript, now: number): CartItem {
  return {
    id: script.id,
    name: script.name,
    description: truncate(script.description, DESCRIPTION_LENGTH),
    short_description: script.short_description,
    price: toDecimal(priceAt(script, now).cents),
    image_url: script.thumbnail_url ?? script.image_url ?? PLACEHOLDER_PICTURE,
    quantity: 1,
  };
}

export function localSubtotal(items: readonly CartItem[]): Cents {
  return sumCents(items.map((item) => toCents(item.price)));
}

function readItem(stored: unknown): CartItem[] {
  if (typeof stored !== 'object' || stored === null) return [];
  const fields = new Map<string, unknown>(Object.entries(stored));
  const text = (name: string): string => {
    const value = fields.get(name);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  };
  const item: CartItem = {
    id: text('id'),
    name: text('name'),
    description: text('description'),
    short_description: text('short_description'),
    price: Number(text('price') || NaN),
    image_url: text('image_url') || PLACEHOLDER_PICTURE,
    quantity: 1,
  };
  return item.id && item.name && Number.isFinite(item.price) && item.price >= 0 ? [item] : [];
}

/** Reads a stored cart, keeping one copy of each item that makes sense. */
export function parseCart(json: string): CartItem[] {
  let stored: unknown;
  try {
    stored = JSON.parse(json);
  } catch {
    return [];
  }
  const items = Array.isArray(stored) ? stored.flatMap(readItem) : [];
  return [...new Map(items.map((item) => [item.id, item])).values()].slice(0, MAX_CART_ITEMS);
}
