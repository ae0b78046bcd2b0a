import { createContext, use } from 'react';
import type { StoreProfile } from '#domain/store/store-profile.ts';

export const StoreProfileContext = createContext<StoreProfile | null>(null);

export function useStoreProfile(): StoreProfile {
  const store = use(StoreProfileContext);
  if (!store) throw new Error('useStoreProfile was called outside the admin.');
  return store;
}
