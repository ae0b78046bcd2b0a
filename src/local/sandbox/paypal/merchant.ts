import { randomBytes } from 'node:crypto';
import type { Journal, Table } from '#local/shared/journal.ts';
import type { BookedDispute, RefundStatus } from '../books.ts';
import type { Bill } from '../pages.ts';
import type { ProviderContext } from '../provider.ts';
import type { WebhookQueue } from '../webhook-queue.ts';
import { noSuch } from './errors.ts';
import type { ExperienceContext, PurchaseUnit } from './order-params.ts';

/** How the buyer's way of paying will behave when the order is captured. */
export type Funding = 'good' | 'slow' | 'declined' | 'denied';

export interface Order {
  id: string;
  created: number;
  /** `lapsed` is the sandbox's own: PayPal answers that such an order does not exist. */
  status: 'CREATED' | 'PAYER_ACTION_REQUIRED' | 'APPROVED' | 'COMPLETED' | 'lapsed';
  unit: PurchaseUnit;
  context: ExperienceContext;
  bill: Bill;
  email: string;
  funding: Funding | null;
  captureId: string | null;
}

export interface Refund {
  id: string;
  created: number;
  updated: number;
  amount: number;
  status: RefundStatus;
  notes: { custom_id?: string; invoice_id?: string; note_to_payer?: string };
}

export interface Dispute extends BookedDispute {
  stage: 'INQUIRY' | 'CHARGEBACK';
  created: number;
  updated: number;
  /** What the buyer has got back from it, by a refund or a reversal. */
  awarded: number;
  /** What PayPal took from the seller when the buyer won. */
  reversal: Refund | null;
}

export interface Capture {
  id: string;
  orderId: string;
  created: number;
  updated: number;
  status: 'pending' | 'paid' | 'failed';
  refunds: Refund[];
  dispute: Dispute | null;
}

/** What PayPal calls a webhook: an address, and the events that it wants. */
export interface Subscription {
  id: string;
  url: string;
  event_types: { name: string }[];
  deleted: boolean;
}

interface Keys {
  clientId: string;
  clientSecret: string;
  webhookId: string;
  signing: string;
}

/** Everything that the one simulated PayPal merchant holds. */
export interface Merchant {
  sandboxUrl: string;
  /** Where the local store takes this provider's events. */
  webhookUrl: string;
  keys: Keys;
  journal: Journal;
  webhooks: WebhookQueue;
  orders: Table<Order>;
  captures: Table<Capture>;
  subscriptions: Table<Subscription>;
}

/** Seventeen capitals and digits, like PayPal's. */
export function newId(): string {
  return randomBytes(9).toString('hex').slice(1).toUpperCase();
}

function loadKeys(journal: Journal): Keys {
  const table = journal.table<Keys>('keys');
  const kept = table.get('paypal');
  if (kept) return kept;
  const keys = {
    clientId: `local-only-client-${newId()}`,
    clientSecret: `local-only-secret-${newId()}`,
    webhookId: `LOCAL${newId()}`,
    signing: newId(),
  };
  table.put('paypal', keys);
  return keys;
}

export function openMerchant({
  sandboxUrl,
  storeUrl,
  journal,
  webhooks,
}: ProviderContext): Merchant {
  return {
    sandboxUrl,
    webhookUrl: `${storeUrl}/api/webhooks/paypal`,
    journal,
    webhooks,
    keys: loadKeys(journal),
    orders: journal.table('paypal-orders'),
    captures: journal.table('paypal-captures'),
    subscriptions: journal.table('paypal-webhooks'),
  };
}

export function requireOrder(merchant: Merchant, id: string): Order {
  const order = merchant.orders.get(id);
  if (!order || order.status === 'lapsed') throw noSuch('order', id);
  return order;
}

export function requireCapture(merchant: Merchant, id: string): Capture {
  const capture = merchant.captures.get(id);
  if (!capture) throw noSuch('capture', id);
  return capture;
}

export function requireRefund(merchant: Merchant, id: string): [Capture, Refund] {
  for (const capture of merchant.captures.all()) {
    const refund = [...capture.refunds, capture.dispute?.reversal].find((row) => row?.id === id);
    if (refund) return [capture, refund];
  }
  throw noSuch('refund', id);
}

export function requireDispute(merchant: Merchant, id: string): [Capture, Dispute] {
  const capture = merchant.captures.all().find(({ dispute }) => dispute?.id === id);
  if (!capture?.dispute) throw noSuch('dispute', id);
  return [capture, capture.dispute];
}
