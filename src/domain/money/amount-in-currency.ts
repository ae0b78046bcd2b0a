import * as z from 'zod/mini';
import { currencies } from './money.ts';

/** One entry of a list that keeps different currencies apart. */
export const amountInCurrency = z.object({ currency: z.enum(currencies), amount: z.number() });

export type AmountInCurrency = z.output<typeof amountInCurrency>;
