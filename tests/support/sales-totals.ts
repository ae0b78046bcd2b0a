import type { Query } from '#local/supabase/index.ts';

const TABLES = ['daily_sales', 'daily_script_sales', 'daily_tax', 'customer_totals'];

/** The totals as a report would read them now. */
export async function salesTotals(query: Query) {
  await query('select recount_sales()');
  const rows = TABLES.map((table) => `select '${table} ' || t::text as line from ${table} t`);
  return query(`${rows.join(' union all ')} order by 1`);
}

/** The totals after throwing them away and counting every order again. */
export async function totalsFromScratch(query: Query) {
  for (const table of TABLES) await query(`delete from ${table}`);
  await query('insert into uncounted_orders (order_id) select id from orders');
  return salesTotals(query);
}
