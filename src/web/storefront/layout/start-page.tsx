import { useLayoutEffect } from 'react';
import { showPendingNotice } from '#web/ui/notify.ts';
import { startBeacon } from '../beacon/start-beacon.ts';
import { takeCouponFromAddress } from '../coupons/coupon-store.ts';
import { prefetchPages } from './prefetch-pages.ts';

/** What every page of the shop does once, whatever it shows. */
export function startPage(): void {
  showPendingNotice();
  takeCouponFromAddress();
  prefetchPages();
  startBeacon();
}

/** The same as an island, which unlike a script can wait for the first paint. */
export function PageStart(): null {
  useLayoutEffect(() => startPage(), []);
  return null;
}
