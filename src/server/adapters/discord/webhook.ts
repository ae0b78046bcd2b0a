import type { PrivateAddresses } from '../../platform/address-guard.ts';
import { postJson } from '../../platform/post-json.ts';
import { type ChatMessage, toWebhookBody } from './message.ts';

export function postToDiscord(
  webhookUrl: string,
  message: ChatMessage,
  allowed: PrivateAddresses,
): Promise<void> {
  const url = new URL(webhookUrl);
  // Otherwise Discord reports success before it has saved the message.
  url.searchParams.set('wait', 'true');
  return postJson({ url, json: JSON.stringify(toWebhookBody(message)) }, allowed);
}
