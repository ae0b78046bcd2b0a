import type Stripe from 'stripe';
import type { Account, Checkout } from './account.ts';
import { notSimulated } from './errors.ts';

export type Resource =
  | Stripe.Checkout.Session
  | Stripe.PaymentIntent
  | Stripe.Charge
  | Stripe.Refund
  | Stripe.Dispute
  | Stripe.WebhookEndpoint;

const MAX_EXPANSION_DEPTH = 4;

const TO_PAYMENT = new Map([
  ['payment_intent', 'payment_intent'],
  ['charge', 'charge'],
] as const);

/** For each kind of object, the fields that can be expanded and the kind that they refer to. */
const LINKS: Record<Resource['object'], Map<string, Resource['object']>> = {
  'checkout.session': new Map([['payment_intent', 'payment_intent']]),
  payment_intent: new Map([['latest_charge', 'charge']]),
  charge: new Map([['payment_intent', 'payment_intent']]),
  refund: TO_PAYMENT,
  dispute: TO_PAYMENT,
  webhook_endpoint: new Map(),
};

/** Judges the paths alone, so that a wrong one is refused even while its field is still null. */
export function checkExpansions(kind: Resource['object'], paths: string[]): void {
  for (const path of paths) {
    const fields = path.split('.');
    const target = fields.reduce<Resource['object'] | undefined>(
      (from, field) => from && LINKS[from].get(field),
      kind,
    );
    if (!target || fields.length > MAX_EXPANSION_DEPTH) {
      throw notSimulated(`expanding ${path} on a ${kind}`, 'expand');
    }
  }
}

export function expanded<Shown extends Resource>(
  account: Account,
  resource: Shown,
  paths: string[] = [],
): Shown {
  checkExpansions(resource.object, paths);
  const fields = Object.entries(resource).map(([field, id]: [string, unknown]) => {
    const wanted = paths.filter((path) => path.split('.')[0] === field);
    if (wanted.length === 0 || typeof id !== 'string') return [field, id] as const;
    const linked = account.intents.get(id) ?? account.charges.get(id);
    const deeper = wanted.map((path) => path.slice(field.length + 1)).filter(Boolean);
    return [field, linked ? expanded(account, linked, deeper) : id] as const;
  });
  return { ...resource, ...Object.fromEntries(fields) };
}

export function sessionReply(account: Account, { session }: Checkout): Stripe.Checkout.Session {
  const payable = session.status === 'open' && session.ui_mode === 'hosted_page';
  return { ...session, url: payable ? `${account.sandboxUrl}/pay/${session.id}` : null };
}
