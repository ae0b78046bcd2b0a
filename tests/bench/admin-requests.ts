import { adaptationQueues } from '#domain/adaptations/adaptation.ts';
import { orderStatuses } from '#domain/orders/order.ts';
import { periods } from '#domain/statistics/period.ts';
import { userSorts, userStatuses } from '#domain/users/admin-user.ts';
import type { BenchStore } from './store.ts';

const asking = (path: string, queries: string[]) =>
  queries.map((query) => `/admin/${path}${query && `?${query}`}`);
const each = (name: string, values: readonly string[]) => values.map((value) => `${name}=${value}`);

/** Every list, search, filter, sort and period of the admin, by screen. A deep page is half way. */
export async function adminRequests({ sql }: Pick<BenchStore, 'sql'>) {
  const [sale] = await sql`
    select o.id, o.user_id, o.billing_email as email, p.provider_ref, i.script_id
    from orders o join payments p on p.order_id = o.id join order_items i on i.order_id = o.id
    where o.user_id is not null and o.status = 'completed' order by o.id limit 1`;
  if (!sale) throw new Error('The store has no sale to look for.');
  const deepPage = async (table: string) => {
    const [{ rows }] = await sql`select count(*)::int as rows from ${sql(table)}`;
    return `limit=100&page=${Math.ceil(rows / 200)}`;
  };
  const [deepOrders, deepUsers] = [await deepPage('orders'), await deepPage('profiles')];
  const year = new Date().getUTCFullYear();
  // One that nearly every row matches, one that many do, and one that none does.
  const terms = ['example', 'ada', 'nobody-at-all'];

  return {
    Statistics: asking('stats', [...each('period', periods), 'period=all&currency=EUR']),
    Overview: ['overview', 'attention', 'web-vitals', 'site'].map((path) => `/admin/${path}`),
    'Tax report': [...asking('tax/report', ['', `year=${year}`]), '/admin/tax/report.csv'],
    Orders: asking('purchases', [
      '',
      deepOrders,
      ...each('status', orderStatuses),
      `startDate=${year - 1}-01-01&endDate=${year - 1}-12-31`,
      `userId=${sale.user_id}`,
    ]),
    'Order search': asking('purchases', [
      ...each('search', [...terms, sale.email, sale.id.slice(0, 8), sale.provider_ref]),
      `search=example&status=completed&${deepOrders}`,
    ]),
    Users: asking('users', [
      ...each('sort', userSorts).flatMap((sort) => [sort, `${sort}&${deepUsers}`]),
      ...each('status', userStatuses),
      ...each('role', ['admin', 'user']),
    ]),
    'User search': asking('users', [
      ...each('search', [...terms, sale.email, sale.user_id]),
      'search=example&sort=spent',
    ]),
    'One order, user or script': [
      `/admin/purchases/${sale.id}`,
      `/admin/users/${sale.user_id}`,
      `/admin/scripts/${sale.script_id}`,
      `/admin/scripts/${sale.script_id}/releases`,
    ],
    Scripts: ['/admin/scripts', '/admin/archived-scripts', '/admin/categories'],
    'Coupons and bundles': ['/admin/coupons', '/admin/bundles'],
    Reviews: asking('reviews', [
      '',
      await deepPage('reviews'),
      'stars=5',
      `script=${sale.script_id}`,
      ...each('status', ['unanswered', 'hidden']),
    ]),
    Messages: asking('messages', [
      '',
      await deepPage('contact_messages'),
      ...each('status', ['answered', 'unanswered']),
    ]),
    'Audit log': asking('audit', [
      '',
      await deepPage('audit_log'),
      ...each('search', ['admin', sale.id]),
    ]),
    Diagnostics: [
      ...asking('diagnostic/webhooks', ['', 'show=failed']),
      ...asking('diagnostic/outbox', ['', 'show=failed']),
      '/admin/diagnostic/purchases',
    ],
    'Other lists': [
      ...asking('adaptations', each('status', adaptationQueues)),
      ...['imports', 'imports/targets', 'tokens', 'discord', 'server-limits'].map(
        (path) => `/admin/${path}`,
      ),
    ],
  };
}
