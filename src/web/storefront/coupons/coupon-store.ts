import { persistentAtom } from '@nanostores/persistent';
import { MAX_CODE_LENGTH, normaliseCode } from '#domain/coupons/code.ts';
import { notify } from '#web/ui/notify.ts';

const tidy = (typed: string): string => normaliseCode(typed).slice(0, MAX_CODE_LENGTH);

/**
 * The code that the shopper typed or arrived with, or ''. The server judges it at each quote. It is
 * tidied when read too, since `keep-coupon-early.astro` stores a link's code as it comes.
 */
export const $coupon = persistentAtom<string>('coupon', '', { encode: String, decode: tidy });

export function keepCoupon(typed: string): void {
  $coupon.set(tidy(typed));
}

export function forgetCoupon(): void {
  $coupon.set('');
}

/** Keeps the code of a `?coupon=` link. It leaves the address, or a reload would bring it back. */
export function takeCouponFromAddress(): void {
  const address = new URL(location.href);
  const code = address.searchParams.get('coupon');
  if (!code) return;
  keepCoupon(code);
  address.searchParams.delete('coupon');
  history.replaceState(history.state, '', address);
  notify('info', 'Your coupon is saved for checkout.');
}
