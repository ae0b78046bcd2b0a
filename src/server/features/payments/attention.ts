import type { ReplyOf } from '#domain/api/endpoints.ts';
import { toDecimal } from '#domain/money/money.ts';
import { attention } from '#domain/payments/endpoints.ts';
import type { Services } from '../../platform/services.ts';

export async function readAttention({ db }: Services): Promise<ReplyOf<'GET /admin/attention'>> {
  const found = await db.ask('payment_attention', {}, attention);
  return {
    ...found,
    disputes: found.disputes.map((open) => ({ ...open, amount: toDecimal(open.amount) })),
  };
}
