import type { Query } from '#local/supabase/index.ts';
import type { Backend } from '#tests/support/backend.ts';
import { unique } from '#tests/support/store-data.ts';

export type Env = NodeJS.Dict<string>;

/** A table that the commands have never heard of, with the values that are easiest to get wrong. */
const ODD_TABLE = `create table public.oddities (
  id bigint generated always as identity primary key, parent bigint references public.oddities,
  "Odd Name" text, document jsonb, bytes bytea, amount numeric
)`;
/** What a restore changes on purpose. */
const ADJUSTED = `sessions access_tokens api_tokens api_token_scripts outbox settings site_state
  script_revisions script_ratings`.split(/\s+/);

/** As on hosted Supabase: a role that owns the store's tables, not Auth's, and is no superuser. */
export async function hostedSettings(
  { query, env, databaseUrl }: Backend,
  STORE_KEY?: string,
): Promise<Env> {
  const role = unique('owner').replace('-', '_');
  await query(`${ODD_TABLE};
    alter table auth.users add column instance_id uuid;
    create role ${role} login bypassrls;
    grant usage, create on schema public, auth, storage, supabase_migrations to ${role};
    grant select, insert, update, delete, references on all tables in schema auth to ${role};
    grant select on all tables in schema storage, supabase_migrations to ${role};
    grant execute on all functions in schema public to ${role}`);
  for (const name of await tableNames(query)) await query(`alter table ${name} owner to ${role}`);
  const url = new URL(databaseUrl);
  url.username = role;
  const { SUPABASE_URL, SUPABASE_SECRET_KEY } = env;
  return { SUPABASE_URL, SUPABASE_SECRET_KEY, SUPABASE_DB_URL: url.href, STORE_KEY };
}

async function tableNames(query: Query): Promise<string[]> {
  const tables = await query("select tablename from pg_tables where schemaname = 'public'");
  return tables.map(({ tablename }) => String(tablename));
}

export async function rowsOf(query: Query, except = ADJUSTED): Promise<Record<string, unknown>> {
  const rows: Record<string, unknown> = {};
  for (const name of await tableNames(query)) {
    if (!except.includes(name))
      rows[name] = await query(`select t::text from ${name} t order by 1`);
  }
  return rows;
}

export async function filesOf({ query, supabase }: Backend) {
  const files = await query<{ bucket: string; name: string }>(`
    select bucket_id as bucket, name, metadata ->> 'mimetype' as type, metadata ->> 'cacheControl' as cache
    from storage.objects where bucket_id <> 'staging' order by 1, 2`);
  return Promise.all(
    files.map(async (stored) => {
      const { data, error } = await supabase.storage.from(stored.bucket).download(stored.name);
      if (error) throw error;
      return { ...stored, bytes: Buffer.from(await data.arrayBuffer()).toString('base64') };
    }),
  );
}
