import { createHmac, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { nowInSeconds } from '../clock.ts';
import { newId, type Merchant } from './merchant.ts';
import { parseBody, text, webUrl } from './params.ts';
import { receiverOf } from './subscriptions.ts';
import { timestamp } from './wire.ts';

const RESOURCE_TYPES = {
  'CHECKOUT.ORDER.APPROVED': 'checkout-order',
  'CHECKOUT.PAYMENT-APPROVAL.REVERSED': 'checkout-order',
  'PAYMENT.CAPTURE.COMPLETED': 'capture',
  'PAYMENT.CAPTURE.PENDING': 'capture',
  'PAYMENT.CAPTURE.DECLINED': 'capture',
  'PAYMENT.CAPTURE.DENIED': 'capture',
  'PAYMENT.CAPTURE.REFUNDED': 'refund',
  'PAYMENT.CAPTURE.REVERSED': 'refund',
  'PAYMENT.REFUND.PENDING': 'refund',
  'PAYMENT.REFUND.FAILED': 'refund',
  'CUSTOMER.DISPUTE.CREATED': 'dispute',
  'CUSTOMER.DISPUTE.UPDATED': 'dispute',
  'CUSTOMER.DISPUTE.RESOLVED': 'dispute',
};

export type EventType = keyof typeof RESOURCE_TYPES;

const ALGORITHM = 'SHA256withRSA';

export function announce(
  merchant: Merchant,
  type: EventType,
  objectId: string,
  resource: object,
): void {
  if (!receiverOf(merchant)?.event_types.some(({ name }) => name === '*' || name === type)) return;
  const resource_type = RESOURCE_TYPES[type];
  const event = {
    id: `WH-${newId()}-${newId()}`,
    event_version: '1.0',
    create_time: timestamp(nowInSeconds()),
    resource_type,
    resource_version: resource_type === 'dispute' ? undefined : '2.0',
    event_type: type,
    summary: `Simulated ${type} for ${objectId}`,
    resource,
  };
  // Indented, so that a handler which posts back a re-serialised body fails every time.
  const body = JSON.stringify(event, null, 2);
  merchant.webhooks.enqueue({ id: event.id, provider: 'paypal', type, objectId }, body);
}

const certificateUrl = ({ sandboxUrl }: Merchant): string =>
  `${sandboxUrl}/v1/notifications/certs/local`;

/** Only the sandbox can check this, so the store must ask it, as it would ask PayPal. */
function signatureOf(merchant: Merchant, id: string, time: string, body: string): string {
  return createHmac('sha256', merchant.keys.signing)
    .update([id, time, receiverOf(merchant)?.id, body].join('|'))
    .digest('hex');
}

export function signatureHeaders(merchant: Merchant, body: string): Record<string, string> {
  const id = randomUUID();
  const time = timestamp(nowInSeconds());
  return {
    'PayPal-Transmission-Id': id,
    'PayPal-Transmission-Time': time,
    'PayPal-Transmission-Sig': signatureOf(merchant, id, time, body),
    'PayPal-Cert-Url': certificateUrl(merchant),
    'PayPal-Auth-Algo': ALGORITHM,
  };
}

const verification = z.strictObject({
  auth_algo: text(100),
  cert_url: webUrl,
  transmission_id: text(50),
  transmission_sig: text(500),
  transmission_time: z.iso.datetime(),
  webhook_id: z.string().check(z.regex(/^[a-zA-Z0-9]{1,50}$/)),
  webhook_event: z.looseObject({ id: z.optional(z.string()) }),
});

/** Whether the request holds, byte for byte, an event that was sent with the headers it quotes. */
export function isGenuine(merchant: Merchant, request: string): boolean {
  const claim = parseBody(verification, request);
  const sent = merchant.webhooks.bodyOf(claim.webhook_event.id ?? '');
  return (
    sent !== undefined &&
    request.includes(sent) &&
    isDeepStrictEqual(claim.webhook_event, JSON.parse(sent)) &&
    claim.auth_algo === ALGORITHM &&
    claim.cert_url === certificateUrl(merchant) &&
    claim.webhook_id === receiverOf(merchant)?.id &&
    claim.transmission_sig ===
      signatureOf(merchant, claim.transmission_id, claim.transmission_time, sent)
  );
}
