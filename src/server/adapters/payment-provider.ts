import type { Cents, Currency } from '#domain/money/money.ts';

export interface PaymentRequest {
  /** Also the idempotency key: asking twice opens one payment. */
  paymentId: string;
  orderId: string;
  currency: Currency;
  lines: { name: string; cents: Cents }[];
  email: string | null;
  expiresAt: string;
  successUrl: string;
  cancelUrl: string;
}

/** What a provider says of a payment, in the store's own words. */
export type PaymentReport = {
  /** Null for a payment that some other system made on the same account. */
  paymentId: string | null;
  ref: string;
  status: 'open' | 'pending' | 'paid' | 'failed' | 'expired';
  amount: Cents | null;
  currency: string | null;
  chargeRef: string | null;
};

/** An event only says where to look: its own copy of the payment may be out of date. */
export interface ProviderEvent {
  id: string;
  type: string;
  ref: string;
}

export interface PaymentProvider {
  open(request: PaymentRequest): Promise<{ ref: string; url: string }>;
  lookUp(ref: string): Promise<PaymentReport>;
  /** Makes an open payment unpayable, and reports how it really ended. */
  close(ref: string): Promise<PaymentReport>;
  /** Refuses a bad signature. Null for an event that is not about a payment. */
  readEvent(body: Buffer, headers: Headers): Promise<ProviderEvent | null>;
}
