import * as z from 'zod/mini';

const providerNames = ['stripe', 'paypal'] as const;
export type ProviderName = (typeof providerNames)[number];

/** One attempt to pay for an order. */
export const payment = z.object({
  id: z.uuid(),
  order_id: z.uuid(),
  provider: z.enum(providerNames),
  flow: z.enum(['redirect', 'in_page']),
  status: z.enum(['open', 'pending', 'paid', 'surplus', 'failed', 'expired', 'mismatched']),
  /** Null until the provider has answered. */
  provider_ref: z.nullable(z.string()),
  charge_ref: z.nullable(z.string()),
  /** The provider's page, or the client secret of its in-page form. */
  entry: z.nullable(z.string()),
  expires_at: z.string(),
});

export type Payment = z.output<typeof payment>;
