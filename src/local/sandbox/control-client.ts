import type { Fault } from './faults.ts';
import type { Delivery, WebhookMode } from './webhook-queue.ts';

export interface SandboxControl {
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

  return {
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
    },
  };
}
