import type { Cents, Currency } from '#domain/money/money.ts';
import type { DisputeStatus } from '#domain/payments/dispute.ts';

export interface PaymentRequest {
  /** Also the idempotency key: asking twice opens one payment. */
  paymentId: string;
  orderId: string;
  flow: 'redirect' | 'in_page';
  currency: Currency;
  lines: { name: string; net: Cents; tax: Cents }[];
  email: string | null;
  expiresAt: string;
  successUrl: string;
  cancelUrl: string;
}

interface RefundRequest {
  /** Also the idempotency key. */
  refundId: string;
  chargeRef: string;
  amount: Cents;
  currency: Currency;
}

export type SeenRefund = {
  ref: string;
  /** The store's own id, for a refund that it asked for. */
  refundId: string | null;
  amount: Cents;
  status: 'pending' | 'succeeded' | 'failed';
};

export type SeenDispute = {
  ref: string;
  status: DisputeStatus;
  reason: string;
  amount: Cents;
  /** What it took from the seller, beyond any refund. */
  chargedBack: Cents;
  dueAt: string | null;
};

/** All that a provider says of one payment, in the store's own words. */
export type PaymentReport = {
  /** `approved` by the buyer, but not captured. */
  status: 'open' | 'approved' | 'pending' | 'paid' | 'failed' | 'expired';
  amount?: Cents | null;
  currency?: string | null;
  chargeRef?: string | null;
  /** Where the card or the account is from. */
  country?: string | null;
  /** Oldest first. */
  refunds?: SeenRefund[];
  disputes?: SeenDispute[];
  /** The payment is known but its refunds or disputes could not be read. It is still delivered. */
  isPartial?: true;
};

/** An event only says where to look: its own copy of the payment may be out of date. */
export interface ProviderEvent {
  id: string;
  type: string;
  /** That of the checkout or of the charge. */
  ref: string;
}

interface Evidence {
  pdf: Uint8Array;
  email: string | null;
  name: string | null;
  ip: string | null;
  products: string;
  activityLog: string;
  refundPolicy: string;
}

/** Each call throws `provider_error` when its outcome is unknown. */
export interface PaymentProvider {
  /** `entry` is the provider's page, or the client secret of its in-page form. */
  open(request: PaymentRequest): Promise<{ ref: string; entry: string }>;
  lookUp(ref: string): Promise<PaymentReport>;
  /** Makes an open payment unpayable, and reports how it really ended. */
  close(ref: string): Promise<PaymentReport>;
  /** Returns the provider's reason if it refuses outright. A look-up shows any other outcome. */
  refund(request: RefundRequest): Promise<string | null>;
  /** Refuses a bad signature. Null for an event that is not about a payment. */
  readEvent(body: Buffer, headers: Headers): Promise<ProviderEvent | null>;
  /** Takes the money of an approved payment. Unless it is declined, a look-up shows the outcome. */
  capture?(ref: string): Promise<{ declined: boolean }>;
  /** Saves evidence on a dispute without submitting it. */
  stageEvidence?(disputeRef: string, evidence: Evidence): Promise<void>;
}
