import { persistentAtom } from '@nanostores/persistent';
import { useStore } from '@nanostores/react';
import { MAX_CART_ITEMS } from '#domain/cart/lines.ts';
import { notify } from '#web/ui/notify.ts';
import { type CartItem, type CartScript, parseCart, toCartItem } from './cart-items.ts';

const ADDED_TOAST_MS = 3000;
const EMPTY: CartItem[] = [];

/** Kept in local storage, and so in step across tabs. */
export const $cart = persistentAtom<CartItem[]>('cart', EMPTY, {
  encode: JSON.stringify,
  decode: parseCart,
});

/** Empty while hydrating, as it was when the page was built. */
export function useCart(): CartItem[] {
  return useStore($cart, { ssr: () => EMPTY });
}

/** Adds one copy, and tells the shopper what happened. */
export function addToCart(script: CartScript | undefined): void {
  const items = $cart.get();
  if (!script) {
    notify('error', 'Script not found');
  } else if (items.some((item) => item.id === script.id)) {
    notify('info', 'This script is already in your cart.');
  } else if (items.length >= MAX_CART_ITEMS) {
    notify('warning', `A cart holds at most ${MAX_CART_ITEMS} scripts.`);
  } else {
    $cart.set([...items, toCartItem(script, Date.now())]);
    notify('success', `${script.name} added to cart`, { duration: ADDED_TOAST_MS });
  }
}

export function removeFromCart(...ids: string[]): void {
  $cart.set($cart.get().filter((item) => !ids.includes(item.id)));
}

export function clearCart(): void {
  $cart.set(EMPTY);
}
