import Stripe from 'stripe';
import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { StripeConfig } from '../../platform/config.ts';
import type { PaymentProvider, PaymentReport } from '../payment-provider.ts';

/** The SDK resolves with any JSON that has no `error`, so its replies are checked. */
const session = z.object({
  id: z.string(),
  url: z.nullable(z.string()),
  status: z.enum(['open', 'complete', 'expired']),
  payment_status: z.string(),
  amount_total: z.nullable(z.int()),
  currency: z.nullable(z.string()),
  metadata: z.nullable(z.record(z.string(), z.string())),
  payment_intent: z.nullable(z.object({ id: z.string(), status: z.string() })),
});

type Session = z.output<typeof session>;

function statusOf({ status, payment_status, payment_intent }: Session): PaymentReport['status'] {
  if (status !== 'complete') return status;
  if (payment_status === 'paid') return 'paid';
  // A slow method leaves the session complete but unpaid, whether it later clears or fails.
  const hasFailed = ['requires_payment_method', 'canceled'].includes(payment_intent?.status ?? '');
  return hasFailed ? 'failed' : 'pending';
}

function toReport(found: Session): PaymentReport {
  return {
    paymentId: z.uuid().safeParse(found.metadata?.payment_id).data ?? null,
    ref: found.id,
    status: statusOf(found),
    amount: found.amount_total,
    currency: found.currency?.toUpperCase() ?? null,
    chargeRef: found.payment_intent?.id ?? null,
  };
}

async function ask(call: Promise<unknown>): Promise<Session> {
  try {
    return session.parse(await call);
  } catch (cause) {
    const message = 'The card payment service did not answer properly. Please try again.';
    throw new ApiError('provider_error', message, { cause });
  }
}

export function createStripeProvider(config: StripeConfig): PaymentProvider {
  const api = new URL(config.apiUrl);
  const stripe = new Stripe(config.secretKey, {
    host: api.hostname,
    protocol: api.protocol === 'http:' ? 'http' : 'https',
    ...(api.port && { port: api.port }),
    telemetry: false,
    timeout: 8000,
    maxNetworkRetries: 1,
  });
  const { sessions } = stripe.checkout;
  const expand = ['payment_intent'];
  const lookUp = async (ref: string) => toReport(await ask(sessions.retrieve(ref, { expand })));

  return {
    lookUp,

    async open(request) {
      const metadata = { payment_id: request.paymentId, order_id: request.orderId };
      const currency = request.currency.toLowerCase();
      const params: Stripe.Checkout.SessionCreateParams = {
        mode: 'payment',
        line_items: request.lines.map(({ name, cents }) => ({
          quantity: 1,
          price_data: { currency, unit_amount: cents, product_data: { name } },
        })),
        ...(request.email !== null && { customer_email: request.email }),
        metadata,
        payment_intent_data: { metadata },
        managed_payments: { enabled: false },
        adaptive_pricing: { enabled: false },
        expires_at: Date.parse(request.expiresAt) / 1000,
        success_url: request.successUrl,
        cancel_url: request.cancelUrl,
      };
      const opened = await ask(sessions.create(params, { idempotencyKey: request.paymentId }));
      return { ref: opened.id, url: opened.url ?? '' };
    },

    // Expiring fails once the buyer has paid, and then the look-up says so.
    close: (ref) => ask(sessions.expire(ref, { expand })).then(toReport, () => lookUp(ref)),

    async readEvent(body, headers) {
      const signature = headers.get('Stripe-Signature') ?? '';
      const event = await stripe.webhooks
        .constructEventAsync(body, signature, config.webhookSecret)
        .catch(() => {
          throw new ApiError('invalid_signature', 'The signature does not match the event.');
        });
      const { object } = event.data;
      const isSession = 'object' in object && object.object === 'checkout.session';
      return isSession ? { id: event.id, type: event.type, ref: object.id } : null;
    },
  };
}
