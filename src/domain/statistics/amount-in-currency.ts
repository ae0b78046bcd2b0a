import * as z from 'zod/mini';
import { currencies } from '../money/money.ts';

/** One entry of a list that keeps different currencies apart. */
export const amountInCurrency = z.object({ currency: z.enum(currencies), amount: z.number() });
