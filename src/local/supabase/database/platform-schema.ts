import { getAuthSchemaSql, getStorageSchemaSql, SUPABASE_AUTH_HELPERS_SQL } from '@supabase/lite';

const API_ROLES = 'anon, authenticated, service_role';

/** Roles belong to the whole server, so another database may have made one, or be making it now. */
function createRole(name: string, attributes = ''): string {
  return `do $$ begin
    create role ${name} nologin ${attributes};
  exception when duplicate_object or unique_violation then null;
  end $$;`;
}

/**
 * What a hosted project holds before its first migration; safe to run again.
 * As there, nothing in `public` is granted by default.
 */
export const PLATFORM_SCHEMA = `
  ${createRole('anon')}
  ${createRole('authenticated')}
  ${createRole('service_role', 'bypassrls')}

  create schema if not exists extensions;
  create extension if not exists pgcrypto with schema extensions;
  ${getAuthSchemaSql()}
  ${SUPABASE_AUTH_HELPERS_SQL}
  ${getStorageSchemaSql()}

  grant usage on schema public, auth, storage, extensions to ${API_ROLES};
  grant all on storage.buckets, storage.objects to ${API_ROLES};

  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations (
    version text primary key,
    statements text[],
    name text
  );
`;
