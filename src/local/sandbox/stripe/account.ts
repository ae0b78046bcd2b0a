import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type { Journal, Table } from '#local/shared/journal.ts';
import type { ProviderContext } from '../provider.ts';
import type { WebhookQueue } from '../webhook-queue.ts';
import { noSuch } from './errors.ts';

interface Line {
  name: string;
  quantity: number;
  unitAmount: number;
}

/** A Checkout Session, with what Stripe knows about it but does not return. */
export interface Checkout {
  session: Stripe.Checkout.Session;
  lines: Line[];
  currency: string;
  total: number;
  intentData: Pick<
    Stripe.PaymentIntent,
    'description' | 'metadata' | 'receipt_email' | 'statement_descriptor_suffix'
  >;
  intentId: string | null;
  /** When a delayed payment succeeds by itself; null unless one is under way. */
  clearsAt: number | null;
}

interface Keys {
  secret: string;
  publishable: string;
  webhook: string;
}

/** Everything that the one simulated Stripe account holds. */
export interface Account {
  sandboxUrl: string;
  keys: Keys;
  journal: Journal;
  webhooks: WebhookQueue;
  checkouts: Table<Checkout>;
  intents: Table<Stripe.PaymentIntent>;
  charges: Table<Stripe.Charge>;
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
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

export function openAccount({ sandboxUrl, journal, webhooks }: ProviderContext): Account {
  return {
    sandboxUrl,
    journal,
    webhooks,
    keys: loadKeys(journal),
    checkouts: journal.table('stripe-checkouts'),
    intents: journal.table('stripe-payment-intents'),
    charges: journal.table('stripe-charges'),
  };
}

export function requireCheckout(account: Account, id: string): Checkout {
  const checkout = account.checkouts.get(id);
  if (!checkout) throw noSuch('checkout.session', id);
  return checkout;
}
