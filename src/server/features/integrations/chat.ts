import * as z from 'zod/mini';
import { currencies, formatPrice } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { disputeStatuses } from '#domain/payments/dispute.ts';
import type { ChatMessage } from '../../adapters/discord/message.ts';
import { postToDiscord } from '../../adapters/discord/webhook.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../store/settings.ts';
import { openSecret } from '../store/stored-secrets.ts';

const aboutOrder = {
  order_id: z.uuid(),
  buyer: z.nullable(z.string()),
  amount: z.int(),
  currency: z.enum(currencies),
};
const scripts = z.array(z.string());

const chatEvent = z.discriminatedUnion('event', [
  z.object({ ...aboutOrder, event: z.literal('sale'), scripts }),
  z.object({ ...aboutOrder, event: z.literal('refund_request'), scripts, message: z.string() }),
  z.object({
    ...aboutOrder,
    event: z.literal('dispute'),
    status: z.enum(disputeStatuses),
    reason: z.string(),
    due_at: z.nullable(z.string()),
  }),
]);

function particulars(told: z.output<typeof chatEvent>): Omit<ChatMessage, 'url'> {
  switch (told.event) {
    case 'sale':
      return { title: 'New sale', facts: { Scripts: told.scripts.join('\n') } };
    case 'refund_request':
      return {
        title: 'Refund requested',
        facts: { Scripts: told.scripts.join('\n'), Message: told.message },
      };
    case 'dispute': {
      const dueAt = told.status === 'open' ? told.due_at : null;
      return {
        title: `Dispute ${told.status === 'open' ? 'opened' : told.status}`,
        facts: { Reason: told.reason, 'Answer by': dueAt ? new Date(dueAt).toUTCString() : '' },
      };
    }
  }
}

export function chatMessage(payload: unknown, { config }: Services): ChatMessage {
  const told = chatEvent.parse(payload);
  const { title, facts } = particulars(told);
  return {
    title,
    url: `${config.siteUrl}/admin/purchases/${told.order_id}`,
    facts: {
      Order: orderNumber(told.order_id),
      Amount: formatPrice(told.amount, told.currency),
      Buyer: told.buyer ?? '',
      ...facts,
    },
  };
}

/** The first channel is the seller's own. The second is for customers, and hears only of releases. */
export type Channel = 'chat_webhook_url' | 'release_webhook_url';

export async function postToChat(
  services: Services,
  settings: Settings,
  channel: Channel,
  message: ChatMessage,
): Promise<void> {
  const url = openSecret(services, settings, channel);
  const name = channel === 'chat_webhook_url' ? 'chat' : 'release';
  if (!url) throw new Error(`The ${name} webhook is not set up. Give its URL under Settings.`);
  await postToDiscord(url, message, services.config.privateAddresses);
}
