import { createHmac } from 'node:crypto';
import type { PrivateAddresses } from '../../platform/address-guard.ts';
import { postJson } from '../../platform/post-json.ts';

export interface LicensingService {
  url: string;
  key: string;
}

export interface LicensingEvent {
  /** The same on every try, so that the service can drop a repeat. */
  id: string;
  type: string;
  /** Retries can overtake one another. For each licence, the latest event is the one that holds. */
  timestamp: string;
  data: object;
}

/** Signs as standardwebhooks.com describes, with the key's own bytes. The key is never sent. */
export function callLicensing(
  { url, key }: LicensingService,
  event: LicensingEvent,
  allowed: PrivateAddresses,
): Promise<void> {
  const json = JSON.stringify(event);
  const sentAt = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', key).update(`${event.id}.${sentAt}.${json}`);
  const headers = {
    'Webhook-Id': event.id,
    'Webhook-Timestamp': sentAt,
    'Webhook-Signature': `v1,${signature.digest('base64')}`,
  };
  return postJson({ url: new URL(url), json, headers }, allowed);
}
