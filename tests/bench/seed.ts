import { join } from 'node:path';
import type { BenchStore } from './store.ts';

type Store = Pick<BenchStore, 'sql'>;

/** Runs files of `seed` in one transaction. They read each total with `pg_temp.wanted(name)`. */
async function run({ sql }: Store, files: string[], totals: Record<string, number>) {
  await sql.begin(async (transaction) => {
    for (const [name, total] of Object.entries(totals)) {
      await transaction`select set_config(${`seed.${name}`}, ${String(total)}, true)`;
    }
    for (const file of ['tools', ...files]) {
      await transaction.file(join(import.meta.dirname, 'seed', `${file}.sql`));
    }
    await transaction`discard temp`;
  });
  await sql`select recount_sales()`;
  // As autovacuum would have done while a real store grew.
  await sql`vacuum analyze`;
}

/** Grows the catalogue to `total` scripts, which reuse the demo's pictures and files. */
export const seedScripts = (store: Store, total: number) =>
  run(store, ['scripts'], { scripts: total });

/** Grows the store to these totals, with two years of everything that trading leaves behind. */
export const seedTrade = (store: Store, totals: { users: number; orders: number }) =>
  run(store, ['begin-load', 'people', 'orders', 'after-sales', 'logs', 'end-load'], totals);
