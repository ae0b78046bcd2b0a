import * as z from 'zod/mini';

export const providerNames = ['stripe', 'paypal'] as const;
export type ProviderName = (typeof providerNames)[number];

/** One attempt to pay for an order. */
export const payment = z.object({
  id: z.uuid(),
  order_id: z.uuid(),
  provider: z.enum(providerNames),
  status: z.enum(['open', 'pending', 'paid', 'failed', 'expired', 'mismatched']),
  /** Null until the provider has answered. */
  provider_ref: z.nullable(z.string()),
  url: z.nullable(z.string()),
  expires_at: z.string(),
});

export type Payment = z.output<typeof payment>;
