import type { StoreProfile } from '#domain/store/store-profile.ts';
import { api } from '#web/api/client.ts';
import { type RequestState, useRequest } from '#web/api/use-request.ts';

const loadProfile = () => api('GET /store');

/** How the store takes payments now, which may have changed since the page was built. */
export function useStoreProfile(): RequestState<StoreProfile> {
  return useRequest(loadProfile);
}
