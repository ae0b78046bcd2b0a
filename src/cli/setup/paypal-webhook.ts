import { ApiError as PayPalError, type Client } from '@paypal/paypal-server-sdk';
import * as z from 'zod/mini';
import { askPayPal, rawCall } from '#server/adapters/paypal/client.ts';
import type { PayPalConfig } from '#server/platform/config.ts';

const PATH = '/v1/notifications/webhooks';

const PAYPAL_EVENTS = [
  'CHECKOUT.ORDER.APPROVED',
  'CHECKOUT.PAYMENT-APPROVAL.REVERSED',
  'PAYMENT.CAPTURE.COMPLETED',
  'PAYMENT.CAPTURE.PENDING',
  'PAYMENT.CAPTURE.DECLINED',
  'PAYMENT.CAPTURE.DENIED',
  'PAYMENT.CAPTURE.REFUNDED',
  'PAYMENT.CAPTURE.REVERSED',
  'PAYMENT.REFUND.PENDING',
  'PAYMENT.REFUND.FAILED',
  'CUSTOMER.DISPUTE.CREATED',
  'CUSTOMER.DISPUTE.UPDATED',
  'CUSTOMER.DISPUTE.RESOLVED',
];

const webhook = z.object({
  id: z.string(),
  url: z.string(),
  event_types: z.array(z.object({ name: z.string() })),
});
const webhookList = z.object({ webhooks: z.optional(z.array(webhook)) });

export type PayPalWebhook = z.output<typeof webhook>;

export async function listPayPalWebhooks(config: PayPalConfig): Promise<PayPalWebhook[]> {
  return (await askPayPal(config, rawCall(PATH), webhookList)).webhooks ?? [];
}

export function missingPayPalEvents({ event_types }: PayPalWebhook): string[] {
  const names = event_types.map(({ name }) => name);
  return names.includes('*') ? [] : PAYPAL_EVENTS.filter((name) => !names.includes(name));
}

function write(config: PayPalConfig, method: 'POST' | 'PATCH', path: string, body: object) {
  async function call(client: Client) {
    const request = client.getRequestBuilderFactory()(method, path);
    request.authenticate([{ oauth2: true }]);
    request.json(body);
    return request.callAsText().catch((error: unknown) => {
      // The reason for a 400, such as having too many webhooks, is only in the body.
      const isRefusal = error instanceof PayPalError && error.statusCode === 400;
      throw isRefusal && typeof error.body === 'string' ? new Error(error.body) : error;
    });
  }
  return askPayPal(config, call, webhook);
}

export async function registerPayPalWebhook(
  config: PayPalConfig,
  url: string,
): Promise<{ id: string; outcome: 'created' | 'kept' }> {
  const all = await listPayPalWebhooks(config);
  // One that was registered before follows the store to a new address.
  const known = all.find((row) => row.url === url) ?? all.find(({ id }) => id === config.webhookId);
  const event_types = PAYPAL_EVENTS.map((name) => ({ name }));
  if (!known) {
    const { id } = await write(config, 'POST', PATH, { url, event_types });
    return { id, outcome: 'created' };
  }

  const patches = [
    known.url !== url && { op: 'replace', path: '/url', value: url },
    missingPayPalEvents(known).length > 0 && {
      op: 'replace',
      path: '/event_types',
      value: event_types,
    },
  ].filter(Boolean);
  if (patches.length > 0) await write(config, 'PATCH', `${PATH}/${known.id}`, patches);
  return { id: known.id, outcome: 'kept' };
}
