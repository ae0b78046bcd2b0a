import type { Backend } from '#tests/support/backend.ts';
import type { faultyLink } from '#tests/support/faulty-link.ts';
import { type Account, choose } from '#tests/support/store-data.ts';

interface Market {
  store: Backend;
  database: Awaited<ReturnType<typeof faultyLink>>;
  adminToken: string;
  /** Numbers from 0 up to 1, the same on every run. */
  dice: number[];
}

const OUTCOMES = {
  stripe: [
    'pay',
    'pay',
    'pay',
    'pay',
    'pay-and-close',
    'pay-and-close',
    'delay',
    'decline',
    'cancel',
  ],
  paypal: [
    'pay',
    'pay',
    'pay',
    'pay',
    'pay-and-close',
    'pay-and-close',
    'delay',
    'deny-capture',
    'decline-at-capture',
    'cancel',
  ],
};

/** Buyers, the seller, banks and the network, each acting by the dice. */
export function tradingDay({ store, database, adminToken, dice }: Market) {
  const { sandbox } = store;
  const roll = () => {
    const next = dice.pop();
    if (next === undefined) throw new Error('The simulation ran out of dice');
    return next;
  };
  const chance = (odds: number) => roll() < odds;
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(roll() * items.length)];
  const orderIds = new Map<string, string>();
  const inFlight: string[] = [];
  let eventsSeen = 0;

  /** Does the work, now and then with the provider failing or the function dying partway. */
  async function perilously<Result>(work: () => Promise<Result>) {
    const [crashes, providerFails] = [chance(0.12), chance(0.05)];
    if (crashes) database.cut({ after: 1 + Math.floor(roll() * 5), performed: chance(0.5) });
    if (providerFails) {
      const kind = pick([
        'server-error',
        'drop-connection',
        'drop-connection',
        'odd-body',
        'hang',
      ] as const);
      await sandbox.injectFault({
        kind,
        method: pick(['GET', 'POST'] as const),
        times: pick([1, 2]),
      });
    }
    const result = await work();
    await store.idle();
    database.mend();
    if (providerFails) await sandbox.clearFaults();
    return result;
  }

  async function shop({ token }: Account, items: { id: string }[]) {
    const provider = pick(['stripe', 'paypal'] as const);
    const body = { items, billingInfo: { country: pick(['DE', 'FI', 'US']) } };
    const { data } = await perilously(() =>
      store.call(`POST /${provider}-checkout/create-session`, { token, body }),
    );
    if (!data) return;
    orderIds.set(data.sessionId, data.orderId);
    const outcome = pick(OUTCOMES[provider]);
    await choose(outcome, data.url);
    if (outcome === 'pay-and-close' || outcome === 'cancel') return;
    const returned = { sessionId: data.sessionId, orderId: data.sessionId };
    await perilously(() =>
      store.call(`POST /${provider}-checkout/success`, { token, body: returned }),
    );
  }

  async function refundFromAdmin(orderId: string | undefined) {
    const { data: order } = await store.call(`GET /admin/purchases/${orderId}`, {
      token: adminToken,
    });
    const body = chance(0.5) ? { itemIds: [pick<{ id: string }>(order.items).id] } : {};
    await perilously(() =>
      store.call(`POST /admin/purchases/${orderId}/refunds`, { token: adminToken, body }),
    );
  }

  /** The sandbox also ends one by itself after a minute, and may get there first. */
  async function endSlowPayment(id: string, result: 'succeeded' | 'failed') {
    await sandbox.endPayment(id, result).catch((error: Error) => {
      if (!error.message.includes('not pending')) throw error;
    });
  }

  /** Leaves nothing that could still change by itself while the books are compared. */
  async function close() {
    const slow = (await sandbox.payments()).filter(({ status }) => status === 'pending');
    for (const { id } of slow) await endSlowPayment(id, 'succeeded');
  }

  /** Something happens to a recent payment. Whatever has begun on it tends to be finished first. */
  async function afterSale() {
    const payment = pick(
      (await sandbox.payments()).filter(({ status }) => status !== 'failed').slice(-12),
    );
    if (!payment) return;
    const { id, provider, dispute, refunds, kept } = payment;
    const result = chance(0.7) ? 'succeeded' : 'failed';
    const slowRefund = refunds.find(({ status }) => status === 'pending');

    if (payment.status === 'pending') return endSlowPayment(id, result);
    if (slowRefund) return sandbox.endRefund(slowRefund.id, result);
    if (dispute?.status === 'lost') return chance(0.4) && sandbox.closeDispute(id, 'won');
    if (dispute && dispute.status !== 'won') {
      if (chance(0.4)) return sandbox.closeDispute(id, 'won');
      const share =
        provider === 'paypal' && chance(0.4) ? Math.ceil(dispute.amount / 3) : undefined;
      return sandbox.closeDispute(id, 'lost', share);
    }
    if (kept === 0) return;
    if (!dispute && chance(0.35)) return sandbox.openDispute(id, { inquiry: chance(0.3) });
    if (chance(0.25)) await sandbox.planNextRefund(id, 'pending');
    if (chance(0.4)) return sandbox.refund(id, pick([kept, Math.ceil(kept / 4)]));
    return refundFromAdmin(orderIds.get(payment.checkoutId ?? ''));
  }

  /** Each webhook is lost, sent or sent twice, and overtakes others on the way. */
  async function deliverSomeWebhooks() {
    const events = await sandbox.events();
    for (const { id } of events.slice(eventsSeen))
      inFlight.push(...pick([[], [], [id], [id], [id, id]]));
    eventsSeen = events.length;
    while (inFlight.length > 6) {
      const ids = inFlight.splice(Math.floor(roll() * inFlight.length), 1);
      await perilously(() => sandbox.deliver(ids));
    }
  }

  return { chance, pick, shop, afterSale, deliverSomeWebhooks, close };
}
