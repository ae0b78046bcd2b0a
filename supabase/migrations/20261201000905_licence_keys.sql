-- Each licence's key, and the game servers that use it.

-- 100 random bits as five groups of five. The hash spreads out a UUID's few fixed bits.
create function public.new_licence_key() returns text
language sql volatile set search_path = '' as $$
  select concat_ws('-', substr(h, 1, 5), substr(h, 6, 5), substr(h, 11, 5), substr(h, 16, 5), substr(h, 21, 5))
  from upper(encode(sha256(uuid_send(gen_random_uuid())), 'hex')) h;
$$;

alter table public.licences
  add column key text not null unique default public.new_licence_key(),
  add column key_rotated_at timestamptz;

-- Zero is no limit. A script with none of its own follows the store's.
alter table public.settings add column server_limit integer not null default 0 check (server_limit >= 0);
alter table public.scripts add column server_limit integer check (server_limit >= 0);

create table public.licence_servers (
  id uuid primary key default gen_random_uuid(),
  licence_id uuid not null references public.licences (id) on delete cascade,
  -- As the host saw it. An id that servers chose for themselves could simply be shared.
  address text not null,
  name text not null,
  first_seen_at timestamptz not null default clock_timestamp(),
  last_seen_at timestamptz not null default now(),
  unique (licence_id, address)
);

create index on public.licence_servers (last_seen_at);

-- A server that has moved or closed gives up its place by itself.
create function public.counted_servers(p_licence_id uuid) returns setof public.licence_servers
language sql stable set search_path = '' as $$
  select * from public.licence_servers
  where licence_id = p_licence_id and last_seen_at > now() - interval '14 days';
$$;

create function public.server_limit_of(p_script_id text) returns integer
language sql stable set search_path = '' as $$
  select nullif(coalesce(s.server_limit, store.server_limit), 0)
  from public.scripts s, public.settings store where s.id = p_script_id;
$$;

create function public.licence_json(p_licence public.licences) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', p_licence.id,
    'script_id', p_licence.script_id,
    'status', p_licence.status,
    'key', p_licence.key,
    'server_limit', public.server_limit_of(p_licence.script_id),
    'server_count', (select count(*) from public.counted_servers(p_licence.id)),
    'servers', coalesce((
      select jsonb_agg(latest order by latest.last_seen_at desc) from (
        select * from public.counted_servers(p_licence.id) order by last_seen_at desc limit 100
      ) latest
    ), '[]')
  );
$$;

create function public.held_licence(p_user_id uuid, p_script_id text) returns public.licences
language plpgsql set search_path = '' as $$
declare
  v_licence public.licences;
begin
  select * into v_licence from public.licences
  where user_id = p_user_id and script_id = p_script_id and status <> 'revoked';
  if not found then
    perform public.refuse('not_owned', 'You have no licence for this script.');
  end if;
  return v_licence;
end;
$$;

create function public.read_own_licence(p_user_id uuid, p_script_id text) returns jsonb
language sql set search_path = '' as $$
  select public.licence_json(l) from public.held_licence(p_user_id, p_script_id) l;
$$;

-- The update waits for any `admit_server` under the old key, so the delete sees what that added.
create function public.rotate_licence_key(p_user_id uuid, p_script_id text) returns void
language plpgsql set search_path = '' as $$
declare
  v_id uuid := (public.held_licence(p_user_id, p_script_id)).id;
begin
  update public.licences set key = default, key_rotated_at = now() where id = v_id;
  delete from public.licence_servers where licence_id = v_id;
end;
$$;

create function public.forget_server(p_user_id uuid, p_script_id text, p_server_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_id uuid := (public.held_licence(p_user_id, p_script_id)).id;
begin
  delete from public.licence_servers where id = p_server_id and licence_id = v_id;
  if not found then
    perform public.refuse('not_found', 'Server not found');
  end if;
end;
$$;

create function public.read_key_standing(p_key text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('scriptId', l.script_id, 'status', l.status, 'ownerStatus', p.status)
  from public.licences l join public.profiles p on p.id = l.user_id where l.key = p_key;
$$;

-- Records a server if it has a place. Null if the key has just been rotated or erased.
-- The lock makes servers take turns. Places go by seniority, so a lowered limit drops the newest.
create function public.admit_server(p_key text, p_address text, p_name text) returns boolean
language plpgsql set search_path = '' as $$
declare
  v_licence public.licences;
  v_since timestamptz;
begin
  select * into v_licence from public.licences where key = p_key for no key update;
  if not found then
    return null;
  end if;

  v_since := coalesce(
    (select first_seen_at from public.counted_servers(v_licence.id) where address = p_address),
    clock_timestamp()
  );
  if public.server_limit_of(v_licence.script_id) <= (
    select count(*) from public.counted_servers(v_licence.id)
    where address <> p_address and first_seen_at <= v_since
  ) then
    return false;
  end if;

  insert into public.licence_servers (licence_id, address, name, first_seen_at)
  values (v_licence.id, p_address, p_name, v_since)
  on conflict (licence_id, address) do update
  set name = excluded.name, first_seen_at = excluded.first_seen_at, last_seen_at = now();
  return true;
end;
$$;

create function public.admin_licence_json(p_id uuid default null, p_key text default null)
returns jsonb
language sql stable set search_path = '' as $$
  select public.licence_json(l) || jsonb_build_object(
    'script_name', s.name,
    'owner', jsonb_build_object('id', p.id, 'username', p.username, 'email', p.email)
  )
  from public.licences l
  join public.scripts s on s.id = l.script_id
  join public.profiles p on p.id = l.user_id
  where l.id = p_id or l.key = p_key;
$$;

create function public.read_server_limits() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('limit', store.server_limit, 'scripts', coalesce((
    select jsonb_agg(jsonb_build_object('id', id, 'name', name, 'limit', server_limit) order by name)
    from public.scripts where server_limit is not null
  ), '[]'))
  from public.settings store;
$$;

create function public.set_store_server_limit(p_limit integer) returns void
language sql set search_path = '' as $$
  update public.settings set server_limit = p_limit where singleton;
$$;

create function public.set_script_server_limit(p_script_id text, p_limit integer default null)
returns void
language plpgsql set search_path = '' as $$
begin
  update public.scripts set server_limit = p_limit where id = p_script_id;
  if not found then
    perform public.refuse('not_found', 'Script not found');
  end if;
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.licence_servers enable row level security;
revoke all on
  public.licence_servers
from public, anon, authenticated;
grant select, insert, update, delete on
  public.licence_servers
to service_role;
revoke execute on function
  public.new_licence_key, public.counted_servers, public.server_limit_of, public.licence_json,
  public.held_licence, public.read_own_licence, public.rotate_licence_key, public.forget_server,
  public.read_key_standing, public.admit_server, public.admin_licence_json,
  public.read_server_limits, public.set_store_server_limit, public.set_script_server_limit
from public, anon, authenticated;
grant execute on function
  public.new_licence_key, public.counted_servers, public.server_limit_of, public.licence_json,
  public.held_licence, public.read_own_licence, public.rotate_licence_key, public.forget_server,
  public.read_key_standing, public.admit_server, public.admin_licence_json,
  public.read_server_limits, public.set_store_server_limit, public.set_script_server_limit
to service_role;
