import { confirmPayment } from '#server/features/checkout/confirm-payment.ts';
import { placeOrder } from '#server/features/checkout/place-order.ts';
import type { Shopper } from '#server/features/checkout/prepare-order.ts';
import { downloadOwnedScript } from '#server/features/orders/downloads.ts';
import type { ProviderName } from '#server/features/payments/payment.ts';
import type { Services } from '#server/platform/services.ts';
import type { Query } from '../supabase/database/open-database.ts';
import type { DemoAccount } from './seed-accounts.ts';

type PastOrder = [customer: number, daysAgo: number, ...scriptIds: string[]];

const PAST_ORDERS: PastOrder[] = [
  [0, 160, 'clean-hud'],
  [1, 140, 'advanced-garage', 'city-banking'],
  [2, 118, 'live-dispatch'],
  [3, 95, 'advanced-garage'],
  [1, 88, 'grid-inventory'],
  [4, 70, 'pocket-phone', 'clean-hud'],
  [5, 57, 'city-banking'],
  [2, 44, 'grid-inventory', 'fuel-stations'],
  [0, 33, 'fuel-stations'],
  [6, 27, 'police-terminal', 'live-dispatch'],
  [3, 21, 'pocket-phone'],
  [7, 16, 'advanced-garage', 'fuel-stations'],
  [4, 12, 'frontier-trading-post'],
  [8, 8, 'clean-hud'],
  [5, 5, 'police-terminal'],
  [8, 3, 'grid-inventory', 'city-banking'],
  [6, 1, 'deep-water-fishing'],
  [7, 0, 'pocket-phone'],
];

const COUNTRIES = ['US', 'DE', 'US', 'GB', 'FR', 'US', 'NL', 'BR', 'AU'];

function isSandbox(provider: { apiUrl: string } | null): boolean {
  return provider !== null && new URL(provider.apiUrl).hostname === '127.0.0.1';
}

async function buy(
  services: Services,
  shopper: Shopper,
  ids: string[],
  provider: ProviderName,
): Promise<string> {
  const { user, visitor } = shopper;
  const way = { provider, flow: 'redirect' } as const;
  const input = { items: ids.map((id) => ({ id })), billingInfo: { country: visitor.country } };
  const order = await placeOrder(services, shopper, input, way);
  const [payment] = order.payments;
  if (payment?.entry && payment.provider_ref) {
    const body = new URLSearchParams({ outcome: 'pay' });
    await fetch(payment.entry, { method: 'POST', body, redirect: 'manual' });
    await confirmPayment(services, user.id, payment.provider_ref);
  }
  for (const id of ids)
    await downloadOwnedScript(services, { userId: user.id, ip: visitor.ip }, id);
  return order.id;
}

async function backdate(query: Query, orderId: string, daysAgo: number): Promise<void> {
  await query(
    `with shift as (select make_interval(days => $2) as by),
     events as (
       update public.order_events set created_at = created_at - by from shift where order_id = $1
     ), invoices as (
       update public.invoices set issued_at = issued_at - by from shift where order_id = $1
     ), licences as (
       update public.licences set created_at = created_at - by from shift
       where order_item_id in (select id from public.order_items where order_id = $1) returning id
     ), downloads as (
       update public.downloads set created_at = created_at - by from shift
       where licence_id in (select id from licences)
     )
     update public.orders set created_at = created_at - by, paid_at = paid_at - by
     from shift where id = $1`,
    [orderId, daysAgo],
  );
}

/** Paid in the sandbox, so that they can be refunded there. With real keys there are none. */
export async function seedOrders(
  services: Services,
  query: Query,
  customers: DemoAccount[],
): Promise<void> {
  if (!isSandbox(services.config.stripe) || !isSandbox(services.config.paypal)) return;
  const done = await query('select from public.orders where paid_at is not null');
  for (const [customer, daysAgo, ...ids] of PAST_ORDERS.slice(done.length)) {
    const user = customers[customer];
    if (!user) continue;
    // These addresses are reserved for documentation.
    const visitor = { ip: `203.0.113.${customer + 1}`, country: COUNTRIES[customer] };
    const provider = customer % 3 === 1 ? 'paypal' : 'stripe';
    await backdate(query, await buy(services, { user, visitor }, ids, provider), daysAgo);
  }
}
