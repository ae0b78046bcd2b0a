import type { Merchant } from './merchant.ts';

export interface Link {
  href: string;
  rel: string;
  method: 'GET' | 'POST';
}

/** An order, a capture or a refund in full. PayPal's minimal reply is just these fields. */
export interface Resource {
  id: string;
  status: string;
  links: Link[];
  [field: string]: unknown;
}

export const PAYER_ID = 'SANDBXBUYER23';
export const PAYEE = { email_address: 'sandbox-seller@example.com', merchant_id: 'SANDBXSELLER2' };
export const APPROVE_PATH = '/checkoutnow';

export function link(
  { sandboxUrl }: Merchant,
  rel: string,
  path: string,
  method: Link['method'] = 'GET',
): Link {
  return { href: sandboxUrl + path, rel, method };
}

export function timestamp(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace('.000', '');
}
