import type { ReplyOf } from '#domain/api/endpoints.ts';
import type { CheckoutIntent } from './checkout-intent.ts';
import type { PayMethod } from './ways-to-pay.ts';

export type Confirmation = ReplyOf<'POST /stripe-checkout/success'>;

/** A payment provider that takes the buyer to a page of its own, and sends them back. */
export interface HostedProvider {
  method: PayMethod;
  /** Our page that opens a payment when the cart or the script page could not. */
  handOffPath: string;
  /** Places the order, in one attempt. A free order is complete at once, and has no pay page. */
  open(intent: CheckoutIntent): Promise<{ url: string; isFree: boolean }>;
  /** Asks what became of a payment, in one attempt. */
  confirm(reference: string): Promise<Confirmation>;
}
