import { dataFrom } from '#tests/support/api-client.ts';
import type { Backend } from '#tests/support/backend.ts';
import { choose, createBuyer } from '#tests/support/store-data.ts';

/**
 * A slow payment that fails, and a dispute that ends each way, at both providers. Dice cannot
 * promise these: one late reply changes every roll after it.
 */
export async function addRareTroubles(store: Backend, scriptId: string) {
  const { sandbox } = store;

  async function pay(provider: string, outcome: string) {
    const { token } = await createBuyer(store);
    const { url, sessionId } = await dataFrom(
      store.url,
      `POST /${provider}-checkout/create-session`,
      { token, body: { items: [{ id: scriptId }], billingInfo: { country: 'DE' } } },
    );
    await choose(outcome, url);
    const body = { sessionId, orderId: sessionId };
    await store.call(`POST /${provider}-checkout/success`, { token, body });
    return sessionId;
  }

  for (const provider of ['stripe', 'paypal']) {
    await sandbox.endPayment(await pay(provider, 'delay'), 'failed');
    for (const verdict of ['won', 'lost'] as const) {
      const checkoutId = await pay(provider, 'pay');
      await sandbox.openDispute(checkoutId);
      await sandbox.closeDispute(checkoutId, verdict);
    }
  }
}
