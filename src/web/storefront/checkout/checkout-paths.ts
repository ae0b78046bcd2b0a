import type { HostedProvider } from './hosted-provider.ts';
import type { PayMethod } from './ways-to-pay.ts';

/** When Buy Now was pressed, if that is what led to this page. */
export function buyNowInAddress(): number | undefined {
  const buyNowAt = new URLSearchParams(location.search).get('fromBuyNow');
  return buyNowAt === null ? undefined : Number(buyNowAt);
}

export function handOffPath(provider: HostedProvider, buyNowAt?: number): string {
  return provider.handOffPath + (buyNowAt === undefined ? '' : `?fromBuyNow=${buyNowAt}`);
}

/** The checkout form, as a step on the way to a provider's own page. */
export function detailsPath({ method }: HostedProvider, buyNowAt?: number): string {
  return `/checkout?via=${method}${buyNowAt === undefined ? '' : `&fromBuyNow=${buyNowAt}`}`;
}

/** The provider's page that the buyer was heading for, if they came by `detailsPath`. */
export function methodInAddress(): PayMethod | undefined {
  const via = new URLSearchParams(location.search).get('via');
  return via === 'card' || via === 'paypal' ? via : undefined;
}
