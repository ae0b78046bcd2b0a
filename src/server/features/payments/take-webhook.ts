import * as z from 'zod/mini';
import { hasCode } from '../../platform/api-error.ts';
import { readBytes } from '../../platform/http/read-body.ts';
import type { Services } from '../../platform/services.ts';
import { payment, type ProviderName } from './payment.ts';
import { provider } from './providers.ts';
import { isOpened, settle } from './settle.ts';

/** A failure here makes the provider send the event again, and nothing is recorded until it works. */
export async function takeWebhook(
  services: Services,
  name: ProviderName,
  request: Request,
): Promise<void> {
  const { db } = services;
  const gateway = await provider(services, name);
  const body = Buffer.from(await readBytes(request));
  const event = await gateway.readEvent(body, request.headers).catch(async (error: unknown) => {
    if (hasCode(error, 'invalid_signature')) {
      await db.run('raise_alert', { p_kind: 'bad_signature', p_detail: name });
    }
    throw error;
  });
  if (!event) return;

  // The same account may take payments for other systems too.
  const known = await db.ask(
    'find_payment',
    { p_provider: name, p_ref: event.ref },
    z.nullable(payment),
  );
  if (known && isOpened(known)) await settle(services, known, event);
}
