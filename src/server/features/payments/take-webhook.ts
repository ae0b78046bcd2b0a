import * as z from 'zod/mini';
import type { PaymentProvider, ProviderEvent } from '../../adapters/payment-provider.ts';
import { hasCode } from '../../platform/api-error.ts';
import { readBytes } from '../../platform/http/read-body.ts';
import { describeError, redact } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { payment, type ProviderName } from './payment.ts';
import { provider } from './providers.ts';
import { isOpened, type OpenedPayment, settle } from './settle.ts';

/** Settles the event's payment. A failure is kept for the seller to see, until a later try works. */
export async function actOnEvent(
  services: Services,
  subject: OpenedPayment,
  event: ProviderEvent,
  gateway?: PaymentProvider,
): Promise<void> {
  try {
    await settle(services, subject, { event, gateway });
  } catch (error) {
    await services.db
      .run('note_webhook_failure', {
        p_payment_id: subject.id,
        p_event: { id: event.id, type: event.type },
        p_failure: redact(describeError(error)),
      })
      .catch((cause: unknown) =>
        services.log.warn('webhook_failure_not_noted', { error: describeError(cause) }),
      );
    throw error;
  }
}

/** Says whether the event was about a payment of ours. After a failure the provider sends it again. */
export async function takeWebhook(
  services: Services,
  name: ProviderName,
  request: Request,
): Promise<boolean> {
  const { db } = services;
  const gateway = await provider(services, name);
  const body = Buffer.from(await readBytes(request));
  const event = await gateway.readEvent(body, request.headers).catch(async (error: unknown) => {
    if (hasCode(error, 'invalid_signature')) {
      await db.run('raise_alert', { p_kind: 'bad_signature', p_detail: name });
    }
    throw error;
  });
  if (!event) return false;

  // The same account may take payments for other systems too.
  const known = await db.ask(
    'find_payment',
    { p_provider: name, p_ref: event.ref },
    z.nullable(payment),
  );
  if (!known || !isOpened(known)) return false;
  await actOnEvent(services, known, event, gateway);
  return true;
}
