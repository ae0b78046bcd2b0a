import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { PayPalConfig } from '../../platform/config.ts';
import type { ProviderEvent } from '../payment-provider.ts';
import { askPayPal, rawCall } from './client.ts';
import { links } from './replies.ts';

const SIGNATURE_FIELDS = [
  'auth_algo',
  'cert_url',
  'transmission_id',
  'transmission_sig',
  'transmission_time',
];

const verdict = z.object({ verification_status: z.enum(['SUCCESS', 'FAILURE']) });

const event = z.object({
  id: z.string(),
  event_type: z.string(),
  resource: z.partial(
    z.object({
      id: z.string(),
      order_id: z.string(),
      links,
      supplementary_data: z.object({ related_ids: z.object({ order_id: z.optional(z.string()) }) }),
      disputed_transactions: z.array(z.object({ seller_transaction_id: z.optional(z.string()) })),
    }),
  ),
});

function parseEvent(text: string): z.output<typeof event> | null {
  try {
    return event.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** The order or the capture that the event is about. Each kind of event keeps it elsewhere. */
function subjectOf({ event_type: type, resource }: z.output<typeof event>): string | undefined {
  if (type.startsWith('CHECKOUT.')) return resource.order_id ?? resource.id;
  if (type.startsWith('CUSTOMER.DISPUTE.'))
    return resource.disputed_transactions?.[0]?.seller_transaction_id;
  if (!/^PAYMENT\.(CAPTURE|REFUND)\./.test(type)) return undefined;
  const parent = resource.links
    ?.find(({ rel }) => rel === 'up')
    ?.href.split('/')
    .at(-1);
  return resource.supplementary_data?.related_ids.order_id ?? parent;
}

export async function readEvent(
  config: PayPalConfig,
  body: Buffer,
  headers: Headers,
): Promise<ProviderEvent | null> {
  const forged = new ApiError('invalid_signature', 'The signature does not match the event.');
  const text = body.toString();
  const parsed = parseEvent(text);
  const signature = SIGNATURE_FIELDS.map(
    (name) => [name, headers.get(`paypal-${name.replaceAll('_', '-')}`)] as const,
  );
  if (!parsed || signature.some(([, value]) => !value)) throw forged;

  // The event goes back byte for byte. Having parsed, it is one value, and can add no field.
  const fields = JSON.stringify({ ...Object.fromEntries(signature), webhook_id: config.webhookId });
  const postback = `${fields.slice(0, -1)},"webhook_event":${text}}`;
  const call = rawCall('/v1/notifications/verify-webhook-signature', postback);
  if ((await askPayPal(config, call, verdict)).verification_status !== 'SUCCESS') throw forged;

  const ref = subjectOf(parsed);
  return ref === undefined ? null : { id: parsed.id, type: parsed.event_type, ref };
}
