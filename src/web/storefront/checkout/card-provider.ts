import { api } from '#web/api/client.ts';
import type { HostedProvider } from './hosted-provider.ts';

export const cardProvider: HostedProvider = {
  method: 'card',
  handOffPath: '/stripe-checkout',

  async open(intent) {
    const { url, sessionId } = await api(
      'POST /stripe-checkout/create-session',
      { body: intent },
      { retry: false },
    );
    if (url) return { url, isFree: false };
    if (!sessionId.startsWith('free_')) throw new Error('No checkout URL returned from server');
    return { url: `/checkout/success?session_id=${encodeURIComponent(sessionId)}`, isFree: true };
  },

  confirm: (sessionId) =>
    api('POST /stripe-checkout/success', { body: { sessionId } }, { retry: false }),
};
