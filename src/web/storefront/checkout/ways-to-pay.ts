import type { StoreProfile } from '#domain/store/store-profile.ts';

export type PayMethod = keyof StoreProfile['payment_methods'];

export const NO_PAYMENTS = 'The store is not taking payments at the moment.';

export const TAX_NOTES: Record<StoreProfile['tax'], string | null> = {
  none: null,
  included: 'Prices include any tax.',
  added: 'Tax is added where it applies.',
};

/** The methods that the store offers, with the one to suggest first. */
export function offeredMethods({ payment_methods }: StoreProfile): PayMethod[] {
  return (['card', 'paypal'] as const).filter((method) => payment_methods[method]);
}

/** Whether a buyer has something to give, or a higher total to see, before any provider's page. */
export function needsDetails({ tax, asks_for }: StoreProfile): boolean {
  return tax === 'added' || asks_for.country || asks_for.consent;
}
