import * as z from 'zod/mini';
import { user } from '../accounts/user.ts';
import { decimalAmount, timestamp } from '../api/fields.ts';
import { discordLink } from '../discord/link.ts';
import { amountInCurrency } from '../statistics/amount-in-currency.ts';
import { currencies } from '../money/money.ts';
import { licenceStatuses } from '../orders/order.ts';

export const userStatuses = ['active', 'suspended', 'banned'] as const;
export type UserStatus = (typeof userStatuses)[number];

export const userSorts = ['newest', 'oldest', 'name', 'email', 'purchases', 'spent'] as const;
export type UserSort = (typeof userSorts)[number];

export const adminUserSummary = z.extend(user, {
  status: z.enum(userStatuses),
  /** Whether they have yet to accept an invitation. */
  invited: z.boolean(),
  updated_at: timestamp,
  last_login: z.nullable(timestamp),
  completed_purchases: z.int(),
  /** Net of refunds and chargebacks, in `currency` alone, which is the store's. */
  total_spent: decimalAmount,
  currency: z.enum(currencies),
  /** What they spent in currencies that the store used before. */
  other_spending: z.array(amountInCurrency),
});

export const userRecords = z.object({
  notes: z.string(),
  discord: z.nullable(discordLink),
  licences: z.array(
    z.object({
      id: z.uuid(),
      script_id: z.string(),
      name: z.string(),
      status: z.enum(licenceStatuses),
      /** Null if it was granted by hand. */
      order_id: z.nullable(z.uuid()),
      created_at: timestamp,
    }),
  ),
  /** The latest twenty of `download_count`. */
  downloads: z.array(
    z.object({
      id: z.uuid(),
      name: z.string(),
      version: z.string(),
      ip_address: z.nullable(z.string()),
      created_at: timestamp,
    }),
  ),
  download_count: z.int(),
});

/** Their orders are at `GET /admin/purchases?userId=`. */
export const adminUser = z.extend(adminUserSummary, userRecords.shape);

export type AdminUserSummary = z.output<typeof adminUserSummary>;
export type AdminUser = z.output<typeof adminUser>;
