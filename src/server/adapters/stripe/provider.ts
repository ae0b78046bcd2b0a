import type Stripe from 'stripe';
import type * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { StripeConfig } from '../../platform/config.ts';
import { redact } from '../../platform/log.ts';
import type { PaymentProvider, PaymentReport } from '../payment-provider.ts';
import * as replies from './replies.ts';
import { StripeSdk } from './sdk.ts';
import { sessionParams } from './session-params.ts';

/** Statuses that mean that Stripe did nothing, and will do nothing if asked again. */
const REFUSALS = new Set([400, 401, 402, 403, 404]);
const EVENT_SUBJECTS = ['charge', 'refund', 'dispute'];

function failure(cause: unknown): ApiError {
  const message = 'The card payment service did not answer properly. Please try again.';
  return new ApiError('provider_error', message, { cause });
}

async function ask<Reply>(call: Promise<unknown>, schema: z.ZodMiniType<Reply>): Promise<Reply> {
  try {
    return schema.parse(await call);
  } catch (cause) {
    throw failure(cause);
  }
}

export function connectToStripe(config: StripeConfig): Stripe {
  const api = new URL(config.apiUrl);
  return new StripeSdk(config.secretKey, {
    host: api.hostname,
    protocol: api.protocol === 'http:' ? 'http' : 'https',
    ...(api.port && { port: api.port }),
    telemetry: false,
    timeout: config.timeoutMs,
    maxNetworkRetries: 1,
  });
}

/** A client sets up every one of Stripe's resources, which a warm function need not do again. */
const clients = new Map<string, Stripe>();

export function createStripeProvider(config: StripeConfig): PaymentProvider {
  const key = `${config.apiUrl} ${config.secretKey} ${config.timeoutMs}`;
  const stripe = clients.get(key) ?? connectToStripe(config);
  clients.set(key, stripe);
  const { sessions } = stripe.checkout;

  async function lookUp(ref: string): Promise<PaymentReport> {
    const found = sessions.retrieve(ref, { expand: ['payment_intent.latest_charge'] });
    const report = replies.toReport(await ask(found, replies.session));
    if (report.status !== 'paid' || !report.chargeRef) return report;

    const ofPayment = { payment_intent: report.chargeRef, limit: 100 };
    return Promise.all([
      ask(stripe.refunds.list(ofPayment), replies.refundList).then(replies.toRefunds),
      ask(stripe.disputes.list(ofPayment), replies.disputeList).then(replies.toDisputes),
    ]).then(
      ([refunds, disputes]) => ({ ...report, refunds, disputes }),
      () => ({ ...report, isPartial: true }),
    );
  }

  return {
    lookUp,

    async open(request) {
      const created = sessions.create(sessionParams(request), {
        idempotencyKey: request.paymentId,
      });
      const { id, url, client_secret } = await ask(created, replies.openedSession);
      const entry = request.flow === 'in_page' ? client_secret : url;
      if (!entry) throw failure(new Error(`Session ${id} has no way in`));
      return { ref: id, entry };
    },

    async close(ref) {
      // Stripe refuses once the buyer has paid, and then the look-up says so.
      await sessions.expire(ref).catch((error: unknown) => {
        if (!(error instanceof StripeSdk.errors.StripeInvalidRequestError)) throw failure(error);
      });
      return lookUp(ref);
    },

    async refund({ refundId, chargeRef, amount }) {
      const params = { payment_intent: chargeRef, amount, metadata: { refund_id: refundId } };
      try {
        replies.identified.parse(await stripe.refunds.create(params, { idempotencyKey: refundId }));
        return null;
      } catch (error) {
        if (error instanceof StripeSdk.errors.StripeError && REFUSALS.has(error.statusCode ?? 0)) {
          return redact(error.message);
        }
        throw failure(error);
      }
    },

    async readEvent(body, headers) {
      const signature = headers.get('Stripe-Signature') ?? '';
      const { id, type, data } = await stripe.webhooks
        .constructEventAsync(body, signature, config.webhookSecret)
        .catch(() => {
          throw new ApiError('invalid_signature', 'The signature does not match the event.');
        });
      const subject = replies.eventObject.safeParse(data.object).data;
      if (subject?.object === 'checkout.session') return { id, type, ref: subject.id };
      const isAboutPayment = subject?.payment_intent && EVENT_SUBJECTS.includes(subject.object);
      return isAboutPayment && subject.payment_intent
        ? { id, type, ref: subject.payment_intent }
        : null;
    },

    async stageEvidence(disputeRef, pack) {
      const file = { data: Buffer.from(pack.pdf), name: 'evidence.pdf', type: 'application/pdf' };
      const upload = stripe.files.create({ purpose: 'dispute_evidence', file });
      const evidence = {
        receipt: (await ask(upload, replies.identified)).id,
        access_activity_log: pack.activityLog,
        product_description: pack.products,
        refund_policy_disclosure: pack.refundPolicy,
        ...(pack.email && { customer_email_address: pack.email }),
        ...(pack.name && { customer_name: pack.name }),
        ...(pack.ip && { customer_purchase_ip: pack.ip }),
      };
      // Left out, `submit` would spend the seller's one submission.
      await ask(
        stripe.disputes.update(disputeRef, { evidence, submit: false }),
        replies.identified,
      );
    },
  };
}
