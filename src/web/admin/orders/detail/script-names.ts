import type { AdminPurchase } from '#domain/orders/admin-order.ts';

export function scriptNames({ items }: AdminPurchase, itemIds: string[]): string {
  return items
    .filter(({ id }) => itemIds.includes(id))
    .map(({ name }) => name)
    .join(', ');
}
