import { onTestFinished } from 'vitest';
import type { Adaptation, AdminAdaptation } from '#domain/adaptations/adaptation.ts';
import { store } from '#tests/support/shared-backend.ts';
import { choose, upload } from '#tests/support/store-data.ts';
import { admin, adminToken, cheap, type Provider, shopper } from '../payments/payment-steps.ts';

const SETTINGS = 'PUT /admin/adaptation-settings';

export const asAdmin = (route: string, body?: object) =>
  store.call(route, { token: adminToken, body });

/** A buyer who has bought the script, with each step that they can take towards its adaptation. */
export async function owner(provider: Provider = 'stripe', script = cheap) {
  const buyer = await shopper(provider, [script]);
  const { orderId: scriptOrderId } = await buyer.pay();
  const paymentMethod = provider === 'stripe' ? 'card' : 'paypal';
  const request = (body: object = {}) =>
    buyer.call(`POST /user/scripts/${script.id}/adaptations`, {
      framework: 'QBCore',
      paymentMethod,
      ...body,
    });
  const list = async (): Promise<Adaptation[]> =>
    (await buyer.call('GET /user/adaptations')).data.adaptations;
  const states = async () => (await list()).map(({ state }) => state);
  const download = (id: string) => buyer.call(`GET /download/adaptation/${id}`);

  async function order(body: object = {}) {
    const reply = await request(body);
    if (!reply.success) throw new Error(reply.message);
    const { url, sessionId: ref, orderId } = reply.data;
    if (url) await choose('pay', url);
    const confirmation = (await buyer.confirm(ref)).data;
    const id = (await list()).find(({ order_id }) => order_id === orderId)?.id ?? '';
    return { id, ref, orderId, confirmation };
  }

  return { ...buyer, scriptOrderId, request, list, states, order, download };
}

export async function deliver(id: string, code = 'print("adapted")', message = '') {
  const file = await upload(store, 'script', 'adapted.lua', new TextEncoder().encode(code));
  return asAdmin(`POST /admin/adaptations/${id}/deliver`, { upload: file, message });
}

export async function inQueue(status: string, id: string): Promise<AdminAdaptation | undefined> {
  const { adaptations } = await admin(`GET /admin/adaptations?status=${status}&limit=100`);
  return adaptations.find((entry: AdminAdaptation) => entry.id === id);
}

/** Changes the setting until the test ends. */
export async function offer(changes: object) {
  const before = await admin('GET /admin/adaptation-settings');
  onTestFinished(() => admin(SETTINGS, before));
  return asAdmin(SETTINGS, { ...before, ...changes });
}
