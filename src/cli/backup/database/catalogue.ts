import type { Query } from '#local/supabase/index.ts';

export interface Table {
  /** With its schema, and quoted where SQL needs it, as are the columns' names. */
  name: string;
  columns: { name: string; type: string }[];
}

export interface Sequence {
  name: string;
  next: string;
}

/** What signing in needs of Supabase Auth, parents first. Its other tables hold sessions and logs. */
export const AUTH_TABLES = ['auth.users', 'auth.identities'];

/** Selects from `pg_class c` what the migrations made, leaving out what an extension brought. */
const OURS = `c.relnamespace = 'public'::regnamespace and not exists (
  select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e'
)`;

export const STORE_TABLES = `
  select c.oid from pg_class c where ${OURS} and c.relkind in ('r', 'p') and not c.relispartition`;

/**
 * Sessions and API tokens are left out, or a restore would bring revoked ones back. So is any row
 * that cannot exist without one, however indirect the tie.
 */
const CREDENTIAL_TABLES = `
  with recursive tied (oid) as (
    select unnest(array['auth.sessions'::regclass, to_regclass('public.api_tokens')])::oid
    union
    select k.conrelid from tied
    join pg_constraint k on k.confrelid = tied.oid
    join pg_attribute a on a.attrelid = k.conrelid and a.attnum = k.conkey[1] and a.attnotnull
  )
  select oid from tied`;

/**
 * Makes values read and print alike on every server, and names print with their schemas.
 * With `row_security` off, a role that would be shown only some rows gets an error instead.
 */
export async function prepareTransaction(query: Query): Promise<void> {
  await query(`select set_config(name, value, true) from (values
    ('search_path', ''), ('row_security', 'off'), ('timezone', 'UTC'), ('datestyle', 'ISO, YMD'),
    ('intervalstyle', 'postgres'), ('extra_float_digits', '3'), ('bytea_output', 'hex'),
    ('statement_timeout', '0'), ('idle_in_transaction_session_timeout', '0'), ('lock_timeout', '30s')
  ) as settings (name, value)`);
}

/** The tables that a backup holds, with the columns that can be written. */
export function listTables(query: Query): Promise<Table[]> {
  return query<Table>(`
    select attrelid::regclass::text as name, json_agg(
      json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod))
      order by attnum
    ) as columns
    from pg_attribute
    where attnum > 0 and not attisdropped and attgenerated = '' and (
      attrelid in (${AUTH_TABLES.map((name) => `'${name}'::regclass`).join(', ')})
      or attrelid in (${STORE_TABLES} except (${CREDENTIAL_TABLES}))
    )
    group by attrelid order by 1`);
}

export async function listSequences(query: Query): Promise<Sequence[]> {
  const found = await query<{ name: string; step: string }>(`
    select c.oid::regclass::text as name, s.seqincrement::text as step
    from pg_class c join pg_sequence s on s.seqrelid = c.oid where ${OURS} order by 1`);
  const sequences: Sequence[] = [];
  for (const { name, step } of found) {
    const next = `last_value + case when is_called then ${step} else 0 end`;
    const rows = await query<{ next: string }>(`select (${next})::text as next from ${name}`);
    sequences.push(...rows.map((row) => ({ name, next: row.next })));
  }
  return sequences;
}

export async function listAppliedMigrations(query: Query): Promise<string[]> {
  const history = 'supabase_migrations.schema_migrations';
  const found = await query(`select 1 where to_regclass('${history}') is not null`);
  if (found.length === 0) return [];
  const rows = await query<{ version: string }>(`select version from ${history} order by 1`);
  return rows.map(({ version }) => version);
}
