import { setTimeout as delay } from 'node:timers/promises';
import { createBuyer, type Account } from '#tests/support/store-data.ts';
import type { BenchStore } from './store.ts';

export async function createBuyers(store: BenchStore, count: number) {
  const buyers: Account[] = [];
  while (buyers.length < count) buyers.push(await createBuyer(store));
  return buyers;
}

export async function pricedScripts({ sql }: BenchStore): Promise<string[]> {
  const rows = await sql`select id from scripts where status = 'active' and price > 0 order by id`;
  return rows.map(({ id }) => id);
}

/** Resolves once every receipt has left, so that a measurement includes them. */
export async function outboxEmptied({ sql }: BenchStore) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const [{ waiting }] = await sql`
      select count(*)::int as waiting from outbox where kind = 'receipt' and delivered_at is null`;
    if (waiting === 0) return;
    if (Date.now() > deadline) throw new Error(`${waiting} receipts were not sent.`);
    await delay(20);
  }
}
