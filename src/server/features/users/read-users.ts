import * as z from 'zod/mini';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { timestamp } from '#domain/api/fields.ts';
import { type Page, paginate } from '#domain/api/paging.ts';
import { amountInCurrency } from '#domain/statistics/amount-in-currency.ts';
import { toDecimal } from '#domain/money/money.ts';
import {
  type AdminUser,
  adminUserSummary,
  type AdminUserSummary,
  userRecords,
} from '#domain/users/admin-user.ts';
import type { UserFilters } from '#domain/users/endpoints.ts';
import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';

const NOT_FOUND = 'User not found';

const storedSummary = z.extend(
  z.omit(adminUserSummary, { last_login: true, total_spent: true, other_spending: true }),
  { last_login_at: z.nullable(timestamp), spent: z.array(amountInCurrency) },
);
const storedUser = z.nullable(z.extend(storedSummary, userRecords.shape));
const userPage = z.object({ total: z.int(), users: z.array(storedSummary) });

function toSummary(user: z.output<typeof storedSummary>): AdminUserSummary {
  const spent = user.spent.map(({ currency, amount }) => ({ currency, amount: toDecimal(amount) }));
  return {
    ...user,
    last_login: user.last_login_at,
    total_spent: spent.find(({ currency }) => currency === user.currency)?.amount ?? 0,
    other_spending: spent.filter(({ currency }) => currency !== user.currency),
  };
}

export function requireUserId(id: string): string {
  return requireUuid(id, NOT_FOUND);
}

export async function listUsers(
  { db }: Services,
  { search, role, status, sort }: UserFilters,
  page: Page,
): Promise<ReplyOf<'GET /admin/users'>> {
  const filters = { search: search || null, role: role || null, status: status || null, sort };
  const args = { p_filters: filters, p_offset: page.offset, p_limit: page.limit };
  const { total, users } = await db.ask('page_users', args, userPage);
  return { users: users.map(toSummary), pagination: paginate(page, total) };
}

export async function readUser({ db }: Services, id: string): Promise<AdminUser> {
  const user = await db.ask('admin_user_json', { p_user_id: requireUserId(id) }, storedUser);
  if (!user) throw new ApiError('not_found', NOT_FOUND);
  return { ...user, ...toSummary(user) };
}
