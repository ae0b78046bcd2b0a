-- The seller's Discord server, and the Discord accounts that buyers have linked.

create domain public.snowflake as text check (value ~ '^[0-9]{17,20}$');

create table public.discord_settings (
  singleton boolean primary key default true check (singleton),
  client_id text not null default '',
  server_id text not null default '',
  invite_url text not null default '',
  -- By name, each encrypted with a key that the database never sees.
  secrets jsonb not null default '{}',
  customer_role_id public.snowflake,
  -- Discord bans callers who repeat a refused call, so both of these wait for the seller.
  halted_because text,
  refused_roles text[] not null default '{}',
  paused_until timestamptz
);

insert into public.discord_settings default values;

create table public.discord_script_roles (
  script_id text primary key references public.scripts (id) on delete cascade,
  role_id public.snowflake not null
);

-- A row outlives its link, without its names, until the roles have been taken back.
create table public.discord_members (
  id uuid primary key default gen_random_uuid(),
  discord_id public.snowflake not null unique,
  user_id uuid unique references public.profiles (id),
  username text not null default '',
  display_name text not null default '',
  -- When it was linked or, once `user_id` is null, unlinked.
  changed_at timestamptz not null default now(),
  -- The roles that the store may have given, which it takes back even if they are no longer mapped.
  held_roles text[] not null default '{}',
  status text not null default 'pending'
    check (status in ('pending', 'synced', 'not_member', 'incomplete')),
  -- Raised by whatever may change the wanted roles. A sync counts only if it saw the latest.
  revision integer not null default 0,
  queued_at timestamptz not null default now(),
  lease uuid,
  leased_until timestamptz
);

create index on public.discord_members (changed_at) where user_id is null;
create index on public.discord_members (queued_at) where status = 'pending';

-- A person's one open visit to Discord's consent page.
create table public.discord_link_states (
  user_id uuid primary key references public.profiles (id) on delete cascade,
  state_hash text not null,
  expires_at timestamptz not null
);

create function public.discord_link_json(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', m.discord_id, 'username', m.username, 'display_name', m.display_name,
    'linked_at', m.changed_at,
    'status', case when m.status = 'pending' and s.halted_because is not null
      then 'incomplete' else m.status end
  )
  from public.discord_members m, public.discord_settings s where m.user_id = p_user_id;
$$;

-- Access: the API alone, never a browser role.
alter table public.discord_settings enable row level security;
alter table public.discord_script_roles enable row level security;
alter table public.discord_members enable row level security;
alter table public.discord_link_states enable row level security;
revoke all on
  public.discord_settings, public.discord_script_roles, public.discord_members,
  public.discord_link_states
from public, anon, authenticated;
grant select, insert, update, delete on
  public.discord_settings, public.discord_script_roles, public.discord_members,
  public.discord_link_states
to service_role;
revoke execute on function
  public.discord_link_json
from public, anon, authenticated;
grant execute on function
  public.discord_link_json
to service_role;
