-- Several scripts at one price.

create table public.bundles (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  description text not null,
  price public.cents not null,
  is_active boolean not null,
  -- What the price was set for. While either no longer holds, the bundle is not offered.
  currency text not null,
  script_count integer not null check (script_count >= 2),
  created_at timestamptz not null default now(),
  -- Milliseconds, so that an editor can send back exactly what it read.
  updated_at timestamptz(3) not null default now()
);

create unique index bundles_name_key on public.bundles (lower(name));

create table public.bundle_scripts (
  bundle_id uuid not null references public.bundles (id) on delete cascade,
  script_id text not null references public.scripts (id) on delete cascade,
  position integer not null,
  primary key (bundle_id, script_id)
);

create index on public.bundle_scripts (script_id);

create function public.bundle_state(p_bundle public.bundles) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (
    select case
      when not p_bundle.is_active then 'switched_off'
      when p_bundle.currency <> (select currency from public.settings) then 'currency_changed'
      when count(*) filter (where s.status <> 'archived') < p_bundle.script_count then 'script_deleted'
      when bool_or(s.status <> 'active') then 'script_off_sale'
      else 'offered'
    end
    from public.bundle_scripts m join public.scripts s on s.id = m.script_id
    where m.bundle_id = p_bundle.id
  );
end;
$$;

create function public.bundle_json(p_bundle public.bundles) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select to_jsonb(p_bundle) || jsonb_build_object(
      'state', public.bundle_state(p_bundle),
      'scripts', coalesce(jsonb_agg(jsonb_build_object(
        'id', s.id,
        'name', s.name,
        'short_description', s.short_description,
        'status', s.status,
        'thumbnail_key', s.thumbnail_key,
        'price', s.price,
        'sale_price', s.sale_price,
        'sale_starts_at', s.sale_starts_at,
        'sale_ends_at', s.sale_ends_at,
        'store_sale', (select public.store_sale_json())
      ) order by m.position), '[]')
    )
    from public.bundle_scripts m join public.scripts s on s.id = m.script_id
    where m.bundle_id = p_bundle.id and s.status <> 'archived'
  );
end;
$$;

create function public.list_bundles(p_with_unoffered boolean) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.bundle_json(b) order by b.created_at desc, b.id), '[]')
  from public.bundles b where p_with_unoffered or public.bundle_state(b) = 'offered';
$$;

-- The offered bundles that hold any of a cart's scripts, each with the ids that the buyer owns.
create function public.bundle_offers(p_script_ids text[], p_user_id uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  -- Found first, or the state of every bundle in the store would be worked out.
  v_ids uuid[] := array(
    select bundle_id from public.bundle_scripts where script_id = any (p_script_ids)
  );
begin
  return (
    select coalesce(jsonb_agg(public.bundle_json(b) || jsonb_build_object('owned', array(
      select m.script_id from public.bundle_scripts m
      where m.bundle_id = b.id and exists (
        select from public.licences l
        where l.user_id = p_user_id and l.script_id = m.script_id and l.status <> 'revoked'
      )
    ))), '[]')
    from public.bundles b where b.id = any (v_ids) and public.bundle_state(b) = 'offered'
  );
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.bundles enable row level security;
alter table public.bundle_scripts enable row level security;
revoke all on public.bundles, public.bundle_scripts from public, anon, authenticated;
grant select, insert, update, delete on public.bundles, public.bundle_scripts to service_role;
revoke execute on function
  public.bundle_state, public.bundle_json, public.list_bundles, public.bundle_offers
from public, anon, authenticated;
grant execute on function
  public.bundle_state, public.bundle_json, public.list_bundles, public.bundle_offers
to service_role;
