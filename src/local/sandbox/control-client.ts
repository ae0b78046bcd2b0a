import type { BackOffice, Payment } from './back-office.ts';
import type { Fault } from './faults.ts';
import type { Confirmation } from './stripe/elements/confirm.ts';
import type { PaymentView } from './stripe/elements/protocol.ts';
import type { Delivery, WebhookMode } from './webhook-queue.ts';

export interface SandboxControl extends BackOffice {
  /** Going back to `deliver` or `repeat` releases held events; dropped ones stay lost. */
  setWebhookMode(mode: WebhookMode): Promise<void>;
  /** Oldest first; all of them, or those about one object such as a Checkout Session. */
  events(objectId?: string): Promise<Delivery[]>;
  /** Sends the events one after another, whatever their status, and reports how each went. */
  deliver(eventIds: string[]): Promise<Delivery[]>;
  injectFault(fault: Fault): Promise<void>;
  clearFaults(): Promise<void>;
  /** These resolve once the resulting webhook, if it is sent, has had its first attempt. */
  stripe: {
    settleDelayedPayment(sessionId: string): Promise<void>;
    failDelayedPayment(sessionId: string): Promise<void>;
    lapseSession(sessionId: string): Promise<void>;
    /** Does what the in-page card form does, by default with a card that succeeds. */
    confirmPayment(
      clientSecret: string,
      cardNumber?: string,
      buyer?: Pick<Confirmation, 'email' | 'country'>,
    ): Promise<PaymentView>;
    answerChallenge(clientSecret: string, passed: boolean): Promise<PaymentView>;
  };
  paypal: {
    lapseOrder(orderId: string): Promise<void>;
  };
}

export function createSandboxControl(sandboxUrl: string): SandboxControl {
  async function call(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(`${sandboxUrl}/control${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    if (response.ok) return response.json();
    const { error } = (await response.json()) as { error: string };
    throw new Error(`The sandbox refused ${method} ${path}: ${error}`);
  }

  async function command(method: string, path: string, body?: object): Promise<void> {
    await call(method, path, body);
  }

  const sessionCommand = (action: string) => (sessionId: string) =>
    command('POST', `/stripe/sessions/${encodeURIComponent(sessionId)}/${action}`);

  const paymentPath = (id: string): string => `/payments/${encodeURIComponent(id)}`;
  const change = async (id: string, action: string, body: object = {}): Promise<Payment> =>
    (await call('POST', `${paymentPath(id)}/${action}`, body)) as Payment;

  return {
    payments: async () => (await call('GET', '/payments')) as Payment[],
    payment: async (id) => (await call('GET', paymentPath(id))) as Payment,
    endPayment: (id, result) => change(id, 'end', { result }),
    refund: (id, amount) => change(id, 'refund', { amount }),
    planNextRefund: (id, status) => change(id, 'plan-refund', { status }),
    endRefund: (id, result) => change(id, 'end-refund', { result }),
    openDispute: (id, claim) => change(id, 'open-dispute', claim),
    closeDispute: (id, verdict, amount) => change(id, 'close-dispute', { verdict, amount }),
    setWebhookMode: (mode) => command('PUT', '/webhooks/mode', { mode }),
    events: async (objectId = '') =>
      (await call('GET', `/events?objectId=${encodeURIComponent(objectId)}`)) as Delivery[],
    deliver: async (ids) => (await call('POST', '/events/deliver', { ids })) as Delivery[],
    injectFault: (fault) => command('POST', '/faults', fault),
    clearFaults: () => command('DELETE', '/faults'),
    stripe: {
      settleDelayedPayment: sessionCommand('settle'),
      failDelayedPayment: sessionCommand('fail'),
      lapseSession: sessionCommand('lapse'),
      async confirmPayment(clientSecret, number = '4242424242424242', buyer) {
        const card = { number, holder: 'Sandbox Buyer', expiry: '12/99', cvv: '123' };
        return (await call('POST', '/stripe/confirm', {
          clientSecret,
          card,
          ...buyer,
        })) as PaymentView;
      },
      answerChallenge: async (clientSecret, passed) =>
        (await call('POST', '/stripe/challenge', { clientSecret, passed })) as PaymentView,
    },
    paypal: {
      lapseOrder: (orderId) =>
        command('POST', `/paypal/orders/${encodeURIComponent(orderId)}/lapse`),
    },
  };
}
