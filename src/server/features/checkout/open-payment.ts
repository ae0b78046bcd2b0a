import * as z from 'zod/mini';
import { isAdaptation } from '#domain/adaptations/is-adaptation.ts';
import { HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import { closePayments, paymentUnderWay } from '../payments/close-payments.ts';
import { payment, type Payment } from '../payments/payment.ts';
import { provider, requireOffered } from '../payments/providers.ts';
import { isOpened, settle } from '../payments/settle.ts';
import { readSettings, type Settings } from '../store/settings.ts';

/** How the buyer will pay, and where the provider sends them afterwards. */
export interface Way extends Pick<Payment, 'provider' | 'flow'> {
  successUrl?: string | undefined;
  cancelUrl?: string | undefined;
}

/** Within PayPal's three hours, so that the store gives a payment up before PayPal does. */
const LIFETIME_SECONDS = 2 * HOURS;
const MAX_ROUNDS = 4;

const RETURN_PATHS = {
  stripe: ['/checkout/success?session_id={CHECKOUT_SESSION_ID}', '/checkout/cancel'],
  paypal: ['/checkout/paypal/success', '/checkout/paypal/cancel'],
} as const;

export const paymentStart = z.union([
  z.object({ order: storedOrder }),
  z.object({ rivals: z.array(payment) }),
]);

type Start = (way: {
  provider: string;
  flow: string;
  seconds: number;
}) => Promise<z.output<typeof paymentStart>>;

function cancelPath(order: StoredOrder, { provider: name }: Payment): string {
  if (isAdaptation(order)) return `/purchases/${order.id}`;
  const [, path] = RETURN_PATHS[name];
  // PayPal names its payment by itself. Stripe's is left open, unless it holds a coupon's use.
  return name === 'stripe' && order.coupon_code !== null ? `${path}?order=${order.id}` : path;
}

/** Null if another request gave the payment up meanwhile. */
async function openAtProvider(
  services: Services,
  settings: Settings,
  order: StoredOrder,
  unopened: Payment,
  way: Way,
): Promise<Payment | null> {
  const [successPath] = RETURN_PATHS[unopened.provider];
  const gateway = await provider(services, unopened.provider, settings);
  const { ref, entry } = await gateway.open({
    paymentId: unopened.id,
    orderId: order.id,
    flow: unopened.flow,
    currency: order.currency,
    lines: order.items,
    email: order.billing_email,
    expiresAt: unopened.expires_at,
    successUrl: way.successUrl ?? services.config.siteUrl + successPath,
    cancelUrl: way.cancelUrl ?? services.config.siteUrl + cancelPath(order, unopened),
  });
  const args = { p_payment_id: unopened.id, p_provider_ref: ref, p_entry: entry };
  const isOpen = await services.db.ask('note_payment_opened', args, z.boolean());
  return isOpen ? { ...unopened, provider_ref: ref, entry } : null;
}

/** Repeats `start` until the order is finished, or has the buyer's only payable page. */
export async function openPayment(
  services: Services,
  settings: Settings,
  way: Way,
  start: Start,
): Promise<StoredOrder> {
  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    const outcome = await start({
      provider: way.provider,
      flow: way.flow,
      seconds: LIFETIME_SECONDS,
    });
    if ('rivals' in outcome) {
      await closePayments(services, outcome.rivals);
      continue;
    }
    const { order } = outcome;
    const [latest, ...earlier] = order.payments;
    if (latest?.status !== 'open' || latest.provider_ref !== null) return order;
    const opened = await openAtProvider(services, settings, order, latest, way);
    if (opened) return { ...order, payments: [opened, ...earlier] };
  }
  throw paymentUnderWay();
}

/** Gives an unpaid order a payment that works: its own if that is still good, else a fresh one. */
export async function resumeOrder(
  services: Services,
  order: StoredOrder,
  way: Way,
): Promise<StoredOrder> {
  const settings = await readSettings(services);
  if (order.status === 'uncompleted' && order.total > 0) {
    requireOffered(services, settings, way.provider);
  }
  // It may have been paid, or have lapsed early, without a webhook having said so.
  const open = order.payments.filter(isOpened).find(({ status }) => status === 'open');
  if (open) await settle(services, open);
  return openPayment(services, settings, way, (p_way) =>
    services.db.ask('start_payment', { p_order_id: order.id, p_way }, paymentStart),
  );
}
