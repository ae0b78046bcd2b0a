import { store } from '#tests/support/shared-backend.ts';
import { adminApi, buy, createBuyer } from '#tests/support/store-data.ts';

export const admin = await adminApi(store);

/** A new buyer of the script, with the calls about their review. */
export async function ownerOf(scriptId: string, profile: Record<string, unknown> = {}) {
  const account = await createBuyer(store, profile);
  const orderId = await buy(store, account, [scriptId]);
  const call = (method: string, body?: object) =>
    store.call(`${method} /user/scripts/${scriptId}/review`, { token: account.token, body });
  return {
    ...account,
    orderId,
    read: async () => (await call('GET')).data,
    write: (stars: unknown, body?: unknown) => call('PUT', { stars, body }),
    remove: () => call('DELETE'),
  };
}

export async function shownReviews(scriptId: string, query = '') {
  return (await store.call(`GET /scripts/${scriptId}/reviews${query}`)).data;
}
