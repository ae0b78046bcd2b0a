import * as z from 'zod/mini';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { pageOf, paginate } from '#domain/api/paging.ts';
import { findDisagreement } from '#domain/diagnostics/disagreement.ts';
import { currencies, toDecimal } from '#domain/money/money.ts';
import { describeError, redact } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { payment } from '../payments/payment.ts';
import { provider } from '../payments/providers.ts';
import { readSettings } from '../store/settings.ts';

type Comparison = ReplyOf<'GET /admin/diagnostic/purchases'>;

const PAGE_SIZE = '20';
/** A look-up is up to three calls, and the providers limit calls by the second. */
const AT_ONCE = 4;
const TIME_BUDGET_MS = 8000;

const paymentRecord = z.extend(
  z.pick(payment, { id: true, order_id: true, provider: true, status: true }),
  {
    provider_ref: z.string(),
    created_at: z.string(),
    amount: z.int(),
    currency: z.enum(currencies),
    refunds: z.array(z.object({ amount: z.int(), status: z.string() })),
    disputes: z.array(z.object({ ref: z.string(), status: z.string() })),
  },
);
const recordPage = z.object({ total: z.int(), records: z.array(paymentRecord) });

/** Asks the providers about one page of payments, and records nothing. */
export async function comparePayments(
  services: Services,
  pageNumber: string | undefined,
): Promise<Comparison> {
  const page = pageOf({ page: pageNumber, limit: PAGE_SIZE });
  const args = { p_limit: page.limit, p_offset: page.offset };
  const [settings, { total, records }] = await Promise.all([
    readSettings(services),
    services.db.ask('list_payment_records', args, recordPage),
  ]);
  const deadline = Date.now() + TIME_BUDGET_MS;

  async function compare(record: z.output<typeof paymentRecord>) {
    const shown = { ...record, amount: toDecimal(record.amount) };
    try {
      if (Date.now() > deadline) throw new Error('The providers were too slow to ask about all.');
      const gateway = await provider(services, record.provider, settings);
      const found = findDisagreement(record, await gateway.lookUp(record.provider_ref));
      if (!found) return {};
      const { store: store_says, provider: provider_says, repairable } = found;
      return { differing: { ...shown, store_says, provider_says, repairable } };
    } catch (error) {
      return { unchecked: { ...shown, failure: redact(describeError(error)) } };
    }
  }

  const results = [];
  for (let start = 0; start < records.length; start += AT_ONCE) {
    results.push(...(await Promise.all(records.slice(start, start + AT_ONCE).map(compare))));
  }
  return {
    disagreements: results.flatMap(({ differing }) => differing ?? []),
    unchecked: results.flatMap(({ unchecked }) => unchecked ?? []),
    pagination: paginate(page, total),
  };
}
