import * as z from 'zod/mini';
import { noSuch, PayPalRefusal } from './errors.ts';
import { newId, type Merchant, type Subscription } from './merchant.ts';
import { webUrl } from './params.ts';
import { link } from './wire.ts';

export const WEBHOOKS_PATH = '/v1/notifications/webhooks';
const MAX_WEBHOOKS = 10;

const url = webUrl.check(z.maxLength(2048));
const eventTypes = z
  .array(z.strictObject({ name: z.string().check(z.regex(/^(\*|[A-Z-]+(\.[A-Z-]+)+)$/)) }))
  .check(z.minLength(1), z.maxLength(500));

export const subscribeParams = z.strictObject({ url, event_types: eventTypes });

const op = z.literal('replace');
export const patchParams = z.array(
  z.discriminatedUnion('path', [
    z.strictObject({ op, path: z.literal('/url'), value: url }),
    z.strictObject({ op, path: z.literal('/event_types'), value: eventTypes }),
  ]),
);

/** At each start, since the local store is given this id and may be on another port. */
export function subscribeLocalStore({ subscriptions, keys, webhookUrl }: Merchant): void {
  const { webhookId: id } = keys;
  subscriptions.put(id, { id, url: webhookUrl, event_types: [{ name: '*' }], deleted: false });
}

export function listSubscriptions(merchant: Merchant): Subscription[] {
  return merchant.subscriptions.all().filter(({ deleted }) => !deleted);
}

function requireSubscription(merchant: Merchant, id: string): Subscription {
  const found = merchant.subscriptions.get(id);
  if (!found || found.deleted) throw noSuch('webhook', id);
  return found;
}

function save(merchant: Merchant, subscription: Subscription): Subscription {
  const { id, url } = subscription;
  if (url !== merchant.webhookUrl && !url.startsWith('https://')) {
    throw new PayPalRefusal(400, 'INVALID_PARAMETER_VALUE', 'The address must use https.', '/url');
  }
  if (listSubscriptions(merchant).some((other) => other.url === url && other.id !== id)) {
    throw new PayPalRefusal(400, 'WEBHOOK_URL_ALREADY_EXISTS', 'A webhook has this address.');
  }
  merchant.subscriptions.put(id, subscription);
  return subscription;
}

export function subscribe(
  merchant: Merchant,
  params: z.infer<typeof subscribeParams>,
): Subscription {
  if (listSubscriptions(merchant).length >= MAX_WEBHOOKS) {
    const reason = `An app has at most ${MAX_WEBHOOKS} webhooks.`;
    throw new PayPalRefusal(400, 'WEBHOOK_NUMBER_LIMIT_EXCEEDED', reason);
  }
  return save(merchant, { id: newId(), ...params, deleted: false });
}

export function patchSubscription(
  merchant: Merchant,
  id: string,
  patches: z.infer<typeof patchParams>,
): Subscription {
  const before = requireSubscription(merchant, id);
  const after = { ...before };
  for (const patch of patches) {
    if (patch.path === '/url') after.url = patch.value;
    else after.event_types = patch.value;
  }
  if (JSON.stringify(after) === JSON.stringify(before)) {
    throw new PayPalRefusal(400, 'WEBHOOK_PATCH_REQUEST_NO_CHANGE', 'The patch changes nothing.');
  }
  return save(merchant, after);
}

export function unsubscribe(merchant: Merchant, id: string): void {
  merchant.subscriptions.put(id, { ...requireSubscription(merchant, id), deleted: true });
}

export function subscriptionReply(merchant: Merchant, subscription: Subscription): object {
  const { id, url, event_types } = subscription;
  return { id, url, event_types, links: [link(merchant, 'self', `${WEBHOOKS_PATH}/${id}`)] };
}

/** The sandbox posts only to the local store, whatever other addresses are subscribed. */
export function receiverOf(merchant: Merchant): Subscription | undefined {
  return listSubscriptions(merchant).find(({ url }) => url === merchant.webhookUrl);
}
