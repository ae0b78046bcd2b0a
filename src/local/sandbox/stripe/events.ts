import Stripe from 'stripe';
import { nowInSeconds } from '../clock.ts';
import { newId, type Account } from './account.ts';
import { receiverOf } from './webhook-endpoints.ts';

export function announce(account: Account, type: Stripe.Event.Type, object: { id: string }): void {
  if (!receiverOf(account)?.events.some((name) => name === '*' || name === type)) return;
  const event = {
    id: newId('evt'),
    object: 'event',
    api_version: Stripe.API_VERSION,
    created: nowInSeconds(),
    data: { object },
    livemode: false,
    pending_webhooks: 1,
    request: { id: null, idempotency_key: null },
    type,
  } satisfies Stripe.EventBase;
  // Indented like Stripe's, so a handler that verifies a re-serialised body fails here too.
  const body = JSON.stringify(event, null, 2);
  account.webhooks.enqueue({ id: event.id, provider: 'stripe', type, objectId: object.id }, body);
}
