import { type Cents, type Currency, formatMoney, sumCents } from '../money/money.ts';

interface Refund {
  amount: Cents;
  status: string;
}

interface Dispute {
  ref: string;
  status: string;
}

/** A payment as the store has recorded it. */
export interface Recorded {
  status: 'open' | 'pending' | 'paid' | 'surplus' | 'failed' | 'expired' | 'mismatched';
  amount: Cents;
  currency: Currency;
  refunds: Refund[];
  disputes: Dispute[];
}

/** The same payment as its provider reports it now. */
export interface Reported {
  status: 'open' | 'approved' | 'pending' | 'paid' | 'failed' | 'expired';
  refunds?: Refund[];
  disputes?: Dispute[];
  amount?: Cents | null;
}

export interface Disagreement {
  /** What each side says. */
  store: string;
  provider: string;
  /** Whether following the provider settles it. A payment never moves back from paid. */
  repairable: boolean;
}

const WORDS = {
  open: 'Not paid yet',
  approved: 'Approved, not collected',
  pending: 'Payment pending',
  paid: 'Paid',
  surplus: 'Paid',
  failed: 'Payment failed',
  expired: 'Checkout expired',
  mismatched: 'Not accepted',
};

/** What a provider can report that the store has yet to act on. */
const NEWS: Partial<Record<Recorded['status'], Reported['status'][]>> = {
  open: ['approved', 'pending', 'paid', 'failed', 'expired'],
  pending: ['paid', 'failed'],
  failed: ['paid'],
  expired: ['pending', 'paid'],
};

function totalOf(refunds: Refund[] | undefined, ...statuses: string[]): Cents {
  const counted = refunds?.filter(({ status }) => statuses.includes(status)) ?? [];
  return sumCents(counted.map(({ amount }) => amount));
}

function describeRefunds(refunds: Refund[] | undefined, currency: Currency): string {
  const parts = Object.entries({
    succeeded: 'refunded',
    pending: 'being refunded',
    sending: 'to refund',
  })
    .map(([status, words]) => ({ amount: totalOf(refunds, status), words }))
    .filter(({ amount }) => amount > 0)
    .map(({ amount, words }) => `${formatMoney(amount, currency)} ${words}`);
  return parts.join(', ') || 'Nothing refunded';
}

function overReturns(recorded: Recorded, reported: Reported): Disagreement | null {
  const store = describeRefunds(recorded.refunds, recorded.currency);
  const provider = describeRefunds(reported.refunds, recorded.currency);
  if (store !== provider) return { store, provider, repairable: true };
  if (recorded.status === 'surplus') return null;

  for (const { ref, status } of reported.disputes ?? []) {
    const known = recorded.disputes.find((dispute) => dispute.ref === ref);
    if (known?.status === status) continue;
    return {
      store: known ? `Dispute ${known.status}` : 'No dispute',
      provider: `Dispute ${status}`,
      repairable: true,
    };
  }
  return null;
}

export function findDisagreement(recorded: Recorded, reported: Reported): Disagreement | null {
  const sides = { store: WORDS[recorded.status], provider: WORDS[reported.status] };
  if (recorded.status === 'mismatched') {
    const isKept =
      reported.status === 'paid' && totalOf(reported.refunds, 'succeeded') !== reported.amount;
    return isKept ? { ...sides, provider: 'Paid another amount', repairable: false } : null;
  }
  if (recorded.status === 'paid' || recorded.status === 'surplus') {
    return reported.status === 'paid'
      ? overReturns(recorded, reported)
      : { ...sides, repairable: false };
  }
  return NEWS[recorded.status]?.includes(reported.status) ? { ...sides, repairable: true } : null;
}
