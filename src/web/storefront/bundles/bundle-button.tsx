import type { ReactElement } from 'react';
import type { BundleMember } from '#domain/bundles/bundle.ts';
import { MAX_CART_ITEMS } from '#domain/cart/lines.ts';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { toCartItem } from '../cart/cart-items.ts';
import { $cart, useCart } from '../cart/cart-store.ts';

interface BundleButtonProps {
  name: string;
  /** The bundle's scripts that the shopper does not own. */
  lacking: BundleMember[];
}

/** The cart holds only scripts; the server sees for itself that they make up a bundle. */
export function BundleButton({ name, lacking }: BundleButtonProps): ReactElement {
  const cart = useCart();
  const toAdd = lacking.filter((script) => !cart.some(({ id }) => id === script.id));

  function press(): void {
    if (toAdd.length === 0) {
      location.assign('/cart');
    } else if (cart.length + toAdd.length > MAX_CART_ITEMS) {
      notify('warning', `A cart holds at most ${MAX_CART_ITEMS} scripts.`);
    } else {
      const items = toAdd.map((script) =>
        toCartItem({ ...script, description: '', image_url: null }, Date.now()),
      );
      $cart.set([...cart, ...items]);
      notify('success', `${name} added to cart`);
    }
  }

  // It stays one button when its label changes, so that it keeps the keyboard's focus.
  return (
    <Button variant="secondary" onClick={press}>
      {toAdd.length === 0 ? 'View Cart' : 'Add Bundle'}
    </Button>
  );
}
