import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type { Journal, Table } from '#local/shared/journal.ts';
import type { ProviderContext } from '../provider.ts';
import type { WebhookQueue } from '../webhook-queue.ts';
import type { Payer } from './cards.ts';
import { noSuch } from './errors.ts';

interface Line {
  name: string;
  quantity: number;
  unitAmount: number;
}

export type IntentData = Pick<
  Stripe.PaymentIntent,
  'description' | 'metadata' | 'receipt_email' | 'statement_descriptor_suffix'
>;

/** A Checkout Session, with what Stripe knows about it but does not return. */
export interface Checkout {
  session: Stripe.Checkout.Session;
  lines: Line[];
  currency: string;
  total: number;
  intentData: IntentData;
  intentId: string | null;
  /** When a delayed payment succeeds by itself; null unless one is under way. */
  clearsAt: number | null;
}

interface Registration {
  endpoint: Stripe.WebhookEndpoint;
  secret: string;
  deleted: boolean;
}

interface Keys {
  secret: string;
  publishable: string;
  webhook: string;
}

/** Everything that the one simulated Stripe account holds. */
export interface Account {
  sandboxUrl: string;
  /** Where the local store takes this provider's events. */
  webhookUrl: string;
  keys: Keys;
  journal: Journal;
  webhooks: WebhookQueue;
  checkouts: Table<Checkout>;
  intents: Table<Stripe.PaymentIntent>;
  charges: Table<Stripe.Charge>;
  refunds: Table<Stripe.Refund>;
  disputes: Table<Stripe.Dispute>;
  files: Table<Stripe.File>;
  endpoints: Table<Registration>;
  /** By PaymentIntent: who was last asked to pass 3-D Secure. */
  challenges: Table<Payer>;
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

function loadKeys(journal: Journal): Keys {
  const table = journal.table<Keys>('keys');
  const kept = table.get('stripe');
  if (kept) return kept;
  const key = (prefix: string): string => `${prefix}_local_only_${randomBytes(4).toString('hex')}`;
  const keys = { secret: key('sk_test'), publishable: key('pk_test'), webhook: key('whsec') };
  table.put('stripe', keys);
  return keys;
}

export function openAccount({ sandboxUrl, storeUrl, journal, webhooks }: ProviderContext): Account {
  return {
    sandboxUrl,
    webhookUrl: `${storeUrl}/api/webhooks/stripe`,
    journal,
    webhooks,
    keys: loadKeys(journal),
    checkouts: journal.table('stripe-checkouts'),
    intents: journal.table('stripe-payment-intents'),
    charges: journal.table('stripe-charges'),
    refunds: journal.table('stripe-refunds'),
    disputes: journal.table('stripe-disputes'),
    files: journal.table('stripe-files'),
    endpoints: journal.table('stripe-webhook-endpoints'),
    challenges: journal.table('stripe-challenges'),
  };
}

export function required<Row>(table: Pick<Table<Row>, 'get'>, kind: string, id: string): Row {
  const row = table.get(id);
  if (!row) throw noSuch(kind, id);
  return row;
}

export function requireCheckout(account: Account, id: string): Checkout {
  return required(account.checkouts, 'checkout.session', id);
}

export function requireIntent(account: Account, id: string): Stripe.PaymentIntent {
  return required(account.intents, 'payment_intent', id);
}

export function checkoutOfIntent(account: Account, intentId: string): Checkout | undefined {
  return account.checkouts.all().find((checkout) => checkout.intentId === intentId);
}

/** Stored objects name each other by id, though Stripe's types also allow the expanded object. */
export function idOf(link: string | { id: string } | null): string {
  return typeof link === 'string' ? link : (link?.id ?? '');
}
