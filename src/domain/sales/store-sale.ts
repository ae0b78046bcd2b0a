import * as z from 'zod/mini';
import { timestamp } from '../api/fields.ts';

/** A percentage off every script's regular price. The dates say when it applies. */
export const storeSale = z.object({
  percent: z.int(),
  starts_at: z.nullable(timestamp),
  ends_at: z.nullable(timestamp),
});

export type StoreSale = z.output<typeof storeSale>;
