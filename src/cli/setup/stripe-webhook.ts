import Stripe from 'stripe';
import { connectToStripe } from '#server/adapters/stripe/provider.ts';
import type { StripeConfig } from '#server/platform/config.ts';
import { hashToken } from '#server/platform/secrets.ts';

export const STRIPE_EVENTS: Stripe.WebhookEndpointCreateParams.EnabledEvent[] = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'checkout.session.expired',
  'charge.refunded',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.dispute.closed',
  'charge.dispute.funds_withdrawn',
  'charge.dispute.funds_reinstated',
];

/** Stripe shows a signing secret only once, so the endpoint carries a digest to know it by. */
const DIGEST = 'scriptyard_secret_digest';

/** Null for an endpoint that setup has not marked. */
export function signsWith(endpoint: Stripe.WebhookEndpoint, secret: string): boolean | null {
  const digest = endpoint.metadata[DIGEST];
  return digest ? digest === hashToken(secret) : null;
}

export async function listStripeWebhooks(config: StripeConfig): Promise<Stripe.WebhookEndpoint[]> {
  return (await connectToStripe(config).webhookEndpoints.list({ limit: 100 })).data;
}

interface Registration {
  url: string;
  /** Whether the seller vouches that the configured secret is that of the endpoint at `url`. */
  isSecretGiven: boolean;
  /** Called before any endpoint is removed. */
  keepSecret: (secret: string) => void;
}

/** Leaves one endpoint at the address, whose secret is known. */
export async function registerStripeWebhook(
  config: StripeConfig,
  { url, isSecretGiven, keepSecret }: Registration,
): Promise<'created' | 'kept' | 'replaced'> {
  const { webhookEndpoints } = connectToStripe(config);
  const all = await listStripeWebhooks(config);
  const atAddress = all.filter((endpoint) => endpoint.url === url);
  // Looked for among all of them, so that it follows the store to a new address.
  const known =
    all.find((endpoint) => signsWith(endpoint, config.webhookSecret)) ??
    (isSecretGiven ? atAddress[0] : undefined);

  const wanted = { url, enabled_events: STRIPE_EVENTS };
  const { id, secret = config.webhookSecret } =
    known ??
    (await webhookEndpoints.create({
      ...wanted,
      api_version: Stripe.API_VERSION,
      description: 'Scriptyard',
    }));
  keepSecret(secret);
  const metadata = { [DIGEST]: hashToken(secret) };
  await webhookEndpoints.update(id, { ...wanted, disabled: false, metadata });

  // The store would refuse every event that these sign.
  for (const other of atAddress) if (other.id !== id) await webhookEndpoints.del(other.id);
  if (known) return 'kept';
  return atAddress.length > 0 ? 'replaced' : 'created';
}
