import type { Services } from '../../platform/services.ts';
import { viewSettings } from '../settings/view-settings.ts';
import { offeredProviders } from '../store/connections.ts';
import type { Settings } from '../store/settings.ts';

/** What the store can run with, but the seller is unlikely to want. */
export function configurationConcerns(services: Services, settings: Settings): string[] {
  const { stripe, paypal } = offeredProviders(services, settings);
  const secrets = Object.values(viewSettings(services, settings).secrets);
  return [
    !stripe && !paypal && 'No way to pay is offered, so only free scripts can be ordered.',
    secrets.includes('unreadable') &&
      'A saved secret cannot be read, as happens when STORE_KEY changes. Type it again under Settings.',
    !settings.contact_email && 'There is no contact email, so buyers cannot reply to your mail.',
    services.config.privateAddresses === 'on' &&
      'ALLOW_PRIVATE_ADDRESSES is on, so any admin can make the store call your private network.',
  ].filter((concern) => concern !== false);
}
