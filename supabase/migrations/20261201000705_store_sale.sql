-- A percentage off every script. It lies beside each script's own sale, which it never changes.

-- No row while there is no sale.
create table public.store_sale (
  singleton boolean primary key default true check (singleton),
  percent integer not null check (percent between 1 and 99),
  starts_at timestamptz,
  ends_at timestamptz check (ends_at > starts_at)
);

-- In PL/pgSQL, which keeps its plan: a list asks once for each script.
create function public.store_sale_json() returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select to_jsonb(s) - 'singleton' from public.store_sale s
    where s.ends_at is null or s.ends_at > now()
  );
end;
$$;

-- Null ends the sale. Every script is reported as changed, since each carries the sale with it.
create function public.set_store_sale(p_sale jsonb default null) returns jsonb
language plpgsql set search_path = '' as $$
begin
  if p_sale is null then
    delete from public.store_sale where singleton;
  else
    insert into public.store_sale (percent, starts_at, ends_at)
    select percent, starts_at, ends_at from jsonb_populate_record(null::public.store_sale, p_sale)
    on conflict (singleton) do update
    set percent = excluded.percent, starts_at = excluded.starts_at, ends_at = excluded.ends_at;
  end if;
  if found then
    perform public.note_site_change(array(select id from public.scripts where is_listed));
  end if;
  return public.store_sale_json();
end;
$$;

create function public.store_sale_audit_fields() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(public.store_sale_json(), '{}');
$$;

-- Access: the API alone, never a browser role.
alter table public.store_sale enable row level security;
revoke all on public.store_sale from public, anon, authenticated;
grant select, insert, update, delete on public.store_sale to service_role;
revoke execute on function
  public.store_sale_json, public.set_store_sale, public.store_sale_audit_fields
from public, anon, authenticated;
grant execute on function
  public.store_sale_json, public.set_store_sale, public.store_sale_audit_fields
to service_role;
