import { randomBytes } from 'node:crypto';
import Stripe from 'stripe';
import * as z from 'zod/mini';
import { nowInSeconds } from '../clock.ts';
import { newId, type Account } from './account.ts';
import { noSuch, notSimulated, StripeRefusal } from './errors.ts';
import { expandParams, flag, list, metadata, text, unsimulated, webUrl } from './params.ts';

const MAX_ENDPOINTS = 16;
const LOCAL_STORE_ENDPOINT = 'we_local_store';

/** Stripe takes whole names or a lone `*`, and no pattern such as `refund.*`. */
const eventName = z.string().check(z.regex(/^(\*|[a-z_]+(\.[a-z_]+)+)$/, 'must name an event'));

export const createEndpointParams = z.extend(expandParams, {
  url: webUrl,
  enabled_events: list(eventName, 300),
  api_version: z.optional(z.literal(Stripe.API_VERSION)),
  description: z.optional(text()),
  metadata: z.optional(metadata),
  ...unsimulated('connect'),
});

export const updateEndpointParams = z.extend(expandParams, {
  url: z.optional(webUrl),
  enabled_events: z.optional(list(eventName, 300)),
  description: z.optional(text()),
  metadata: z.optional(metadata),
  disabled: z.optional(flag),
});

type Creation = z.infer<typeof createEndpointParams>;

function register(account: Account, id: string, secret: string, params: Creation) {
  const endpoint: Stripe.WebhookEndpoint = {
    id,
    object: 'webhook_endpoint',
    api_version: params.api_version ?? null,
    application: null,
    created: nowInSeconds(),
    description: params.description ?? null,
    enabled_events: params.enabled_events,
    livemode: false,
    metadata: params.metadata ?? {},
    status: 'enabled',
    url: params.url,
  };
  account.endpoints.put(id, { endpoint, secret, deleted: false });
  return endpoint;
}

/** At each start, since the local store is given this secret and may be on another port. */
export function registerLocalStore(account: Account): void {
  const params = { url: account.webhookUrl, enabled_events: ['*'] };
  register(account, LOCAL_STORE_ENDPOINT, account.keys.webhook, params);
}

const registrations = ({ endpoints }: Account) => endpoints.all().filter((row) => !row.deleted);

function requireRegistration(account: Account, id: string) {
  const found = registrations(account).find(({ endpoint }) => endpoint.id === id);
  if (!found) throw noSuch('webhook endpoint', id);
  return found;
}

function checkUrl({ webhookUrl }: Account, url: string): void {
  if (url !== webhookUrl && !url.startsWith('https://')) {
    throw notSimulated("plain http for any address but the local store's", 'url');
  }
}

export function listEndpoints(account: Account): Stripe.WebhookEndpoint[] {
  return registrations(account).map(({ endpoint }) => endpoint);
}

/** The only reply that shows the secret. */
export function createEndpoint(account: Account, params: Creation): Stripe.WebhookEndpoint {
  checkUrl(account, params.url);
  if (registrations(account).length >= MAX_ENDPOINTS) {
    throw new StripeRefusal(`An account has at most ${MAX_ENDPOINTS} webhook endpoints.`);
  }
  const secret = `whsec_local_only_${randomBytes(8).toString('hex')}`;
  return { ...register(account, newId('we'), secret, params), secret };
}

export function updateEndpoint(
  account: Account,
  id: string,
  params: z.infer<typeof updateEndpointParams>,
): Stripe.WebhookEndpoint {
  const { endpoint: before, ...rest } = requireRegistration(account, id);
  if (params.url) checkUrl(account, params.url);
  const endpoint = {
    ...before,
    url: params.url ?? before.url,
    enabled_events: params.enabled_events ?? before.enabled_events,
    description: params.description ?? before.description,
    metadata: { ...before.metadata, ...params.metadata },
    ...(params.disabled !== undefined && { status: params.disabled ? 'disabled' : 'enabled' }),
  };
  account.endpoints.put(id, { ...rest, endpoint });
  return endpoint;
}

export function deleteEndpoint(account: Account, id: string): Stripe.DeletedWebhookEndpoint {
  account.endpoints.put(id, { ...requireRegistration(account, id), deleted: true });
  return { id, object: 'webhook_endpoint', deleted: true };
}

/** The sandbox posts only to the local store, through the oldest enabled endpoint with its address. */
export function receiverOf(account: Account): { events: string[]; secret: string } | undefined {
  const found = registrations(account).find(
    ({ endpoint }) => endpoint.url === account.webhookUrl && endpoint.status === 'enabled',
  );
  return found && { events: found.endpoint.enabled_events, secret: found.secret };
}
