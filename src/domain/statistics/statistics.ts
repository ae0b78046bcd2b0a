import * as z from 'zod/mini';
import { decimalAmount } from '../api/fields.ts';
import { amountInCurrency } from './amount-in-currency.ts';
import { currencies } from '../money/money.ts';
import { adminPurchaseSummary } from '../orders/admin-order.ts';

/** Null when there is nothing to divide by. */
const percentage = z.nullable(z.number());

/**
 * Amounts are in `currency` alone, with tax, and net of refunds and chargebacks. Counts of orders
 * cover every currency, and leave out an order whose money all went back.
 */
export const statistics = z.object({
  /** The period's first day, in UTC. It ends with today. */
  from: z.iso.date(),
  currency: z.enum(currencies),
  revenueByCurrency: z.array(amountInCurrency),
  totalRevenue: decimalAmount,
  totalPurchases: z.int(),
  /** The orders that make up `totalRevenue`, and so none that was free. */
  paidOrders: z.int(),
  averageOrderValue: decimalAmount,
  step: z.enum(['day', 'month']),
  trend: z.array(z.object({ start: z.iso.date(), revenue: decimalAmount, orders: z.int() })),
  popularPackages: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      purchaseCount: z.int(),
      views: z.int(),
      isFree: z.boolean(),
      isArchived: z.boolean(),
    }),
  ),
  customers: z.object({
    new: z.int(),
    returning: z.int(),
    countries: z.array(z.object({ country: z.nullable(z.string()), customers: z.int() })),
  }),
  refunds: z.object({
    refunded: decimalAmount,
    refundedOrders: z.int(),
    chargedBack: decimalAmount,
    chargedBackOrders: z.int(),
    /** Both amounts, against what was paid before them. */
    rate: percentage,
  }),
  /** Scripts sold, against views of scripts' pages. */
  conversion: z.object({ views: z.int(), sold: z.int(), rate: percentage }),

  // These do not depend on the period. "Recent" is this calendar month.
  recentRevenue: decimalAmount,
  recentPurchaseCount: z.int(),
  totalUsers: z.int(),
  newUsersThisMonth: z.int(),
  totalPackages: z.int(),
  activePackages: z.int(),
  /** Every script that is not on sale: inactive, coming soon or a draft. */
  inactivePackages: z.int(),
  recentPurchases: z.array(adminPurchaseSummary),
});

export type Statistics = z.output<typeof statistics>;
