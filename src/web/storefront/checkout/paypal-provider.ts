import { api } from '#web/api/client.ts';
import type { HostedProvider } from './hosted-provider.ts';

export const PAYPAL_SUCCESS_PATH = '/checkout/paypal/success';

export const payPalProvider: HostedProvider = {
  method: 'paypal',
  handOffPath: '/paypal-checkout',

  async open(intent) {
    const body = {
      ...intent,
      successUrl: PAYPAL_SUCCESS_PATH,
      cancelUrl: '/checkout/paypal/cancel',
      customerEmail: intent.billingInfo?.email,
    };
    const { url, sessionId } = await api(
      'POST /paypal-checkout/create-session',
      { body },
      { retry: false },
    );
    if (url) return { url, isFree: false };
    if (!sessionId.startsWith('free_'))
      throw new Error('No PayPal checkout URL returned from server');
    return { url: `${PAYPAL_SUCCESS_PATH}?token=${encodeURIComponent(sessionId)}`, isFree: true };
  },

  confirm: (orderId) =>
    api('POST /paypal-checkout/success', { body: { orderId } }, { retry: false }),
};
