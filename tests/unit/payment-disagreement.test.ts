import { expect, test } from 'vitest';
import {
  findDisagreement,
  type Recorded,
  type Reported,
} from '#domain/diagnostics/disagreement.ts';

const PAID: Recorded = { status: 'paid', amount: 1000, currency: 'EUR', refunds: [], disputes: [] };
const refund = (amount: number, status = 'succeeded') => ({ amount, status });

test.each<[string, Partial<Recorded>, Reported]>([
  ['both say paid', {}, { status: 'paid' }],
  [
    'PayPal still lists an order that the store closed',
    { status: 'expired' },
    { status: 'approved' },
  ],
  ['a refund failed on both sides', { refunds: [refund(400, 'failed')] }, { status: 'paid' }],
  [
    'a wrong amount has been sent back',
    { status: 'mismatched' },
    { status: 'paid', amount: 5, refunds: [refund(5)] },
  ],
])('there is no disagreement when %s', (_, recorded, reported) => {
  expect(findDisagreement({ ...PAID, ...recorded }, reported)).toBeNull();
});

test.each<[string, boolean, Partial<Recorded>, Reported]>([
  ['Paid', true, { status: 'expired' }, { status: 'paid' }],
  [
    '€4.00 refunded',
    true,
    { refunds: [refund(400, 'pending')] },
    { status: 'paid', refunds: [refund(400)] },
  ],
  ['Nothing refunded', true, { refunds: [refund(400, 'sending')] }, { status: 'paid' }],
  [
    'Dispute won',
    true,
    { disputes: [{ ref: 'd', status: 'open' }] },
    { status: 'paid', disputes: [{ ref: 'd', status: 'won' }] },
  ],
  ['Checkout expired', false, {}, { status: 'expired' }],
  ['Paid another amount', false, { status: 'mismatched' }, { status: 'paid', amount: 5 }],
])(
  '"%s" at the provider is a disagreement (repairable: %s)',
  (provider, repairable, recorded, reported) => {
    expect(findDisagreement({ ...PAID, ...recorded }, reported)).toMatchObject({
      provider,
      repairable,
    });
  },
);
