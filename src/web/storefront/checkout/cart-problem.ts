import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';

/** Why these scripts cannot be bought, or null if they can. */
export async function problemWithCart(
  items: { id: string }[],
  couponCode?: string | null,
): Promise<string | null> {
  try {
    const { isValid, alreadyOwned, error } = await api('POST /cart/validate', {
      body: { items, couponCode },
    });
    if (isValid) return null;
    if (alreadyOwned?.length) return 'You already own some scripts in your cart.';
    return error ?? 'Cart validation failed';
  } catch (error) {
    return messageOf(error, 'Failed to validate cart');
  }
}
