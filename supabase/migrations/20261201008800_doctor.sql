-- What `scriptyard doctor` reads, so that it needs no database password.

-- It runs as its owner, who alone may read the history of migrations. Names come quoted and
-- qualified, ready for the statement that mends them.
create function public.deployment_facts() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    with of_extensions as (
      select objid from pg_depend where deptype = 'e'
    ), relations as (
      select oid, relkind, relrowsecurity from pg_class
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm')
        and oid not in (select objid from of_extensions)
    ), functions as (
      select oid from pg_proc
      where pronamespace = 'public'::regnamespace and prorettype <> 'event_trigger'::regtype
        and oid not in (select objid from of_extensions)
    ), browser_roles (name) as (
      values ('anon'), ('authenticated')
    )
    select jsonb_build_object(
      'migrations', array(select version from supabase_migrations.schema_migrations order by 1),
      'withoutRowSecurity', array(
        select oid::regclass::text from relations
        where relkind in ('r', 'p') and not relrowsecurity order by 1
      ),
      'policies', array(
        select format('%I on %I.%I', policyname, schemaname, tablename) from pg_policies
        where schemaname in ('public', 'storage') order by 1
      ),
      'openToBrowsers', array(
        select 'table ' || r.oid::regclass from relations r, browser_roles b
        where has_any_column_privilege(b.name, r.oid, 'select, insert, update')
          or has_table_privilege(b.name, r.oid, 'delete, truncate')
        union
        select 'routine ' || f.oid::regprocedure from functions f, browser_roles b
        where has_function_privilege(b.name, f.oid, 'execute')
        order by 1
      ),
      'closedToApi', array(
        select 'table ' || oid::regclass from relations
        where not has_table_privilege('service_role', oid, 'select')
          or exists (
            select from unnest(array['insert', 'update', 'delete']) privilege
            where relkind in ('r', 'p') and not has_table_privilege('service_role', oid, privilege)
          )
        union
        select 'routine ' || oid::regprocedure from functions
        where not has_function_privilege('service_role', oid, 'execute')
        order by 1
      )
    )
  );
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.deployment_facts
from public, anon, authenticated;
grant execute on function
  public.deployment_facts
to service_role;
