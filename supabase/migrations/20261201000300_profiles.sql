-- Who each Supabase Auth user is to the store. Role and status live here, never in a token.

create table public.profiles (
  id uuid primary key references auth.users (id) on delete cascade,
  username text not null,
  email text not null unique,
  first_name text not null default '',
  last_name text not null default '',
  profile_image text,
  role text not null default 'user' check (role in ('user', 'admin')),
  status text not null default 'active' check (status in ('active', 'suspended', 'banned')),
  email_verified_at timestamptz,
  -- Hash of a cookie given to the browser that registered; it alone may verify without a password.
  registration_hash text,
  invited_at timestamptz,
  -- The seller's own; the user never sees them.
  notes text not null default '',
  last_login_at timestamptz,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create unique index profiles_username_key on public.profiles (lower(username));

-- Links sent by mail. Only hashes are kept, so a leaked table opens no account.
create table public.link_tokens (
  token_hash text primary key,
  user_id uuid not null references public.profiles (id) on delete cascade,
  purpose text not null check (purpose in ('verify', 'reset', 'change_email', 'invite')),
  -- The address that the link went to, and so the one that it proves.
  email text not null,
  expires_at timestamptz not null,
  used_at timestamptz
);

create index on public.link_tokens (user_id);
create index on public.link_tokens (expires_at);

create function public.user_json(p_profile public.profiles) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'id', p_profile.id,
    'username', p_profile.username,
    'email', p_profile.email,
    'pending_email', (
      select t.email from public.link_tokens t
      where t.user_id = p_profile.id and t.purpose = 'change_email'
        and t.used_at is null and t.expires_at > now()
      limit 1
    ),
    'first_name', p_profile.first_name,
    'last_name', p_profile.last_name,
    'profile_image', p_profile.profile_image,
    'email_verified', p_profile.email_verified_at is not null,
    'role', p_profile.role,
    'created_at', p_profile.created_at
  );
end;
$$;

-- A new store has no contact address yet, and its first admin must not miss a message.
create function public.seller_address() returns text
language sql stable set search_path = '' as $$
  select coalesce(
    (select contact_email from public.settings),
    (select email from public.profiles where role = 'admin' order by created_at limit 1)
  );
$$;

-- The lock makes two admins who remove each other take turns, so the second sees the first's
-- change. An admin who cannot sign in yet, such as one who is only invited, is no successor.
create function public.require_another_admin(p_user_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtext('administrators'));
  if not exists (
    select from public.profiles p, public.settings s
    where p.id <> p_user_id and p.role = 'admin' and p.status = 'active'
      and (p.email_verified_at is not null or (p.last_login_at is not null and not s.require_verification))
  ) then
    perform public.refuse('last_admin',
      'This is the only administrator. Make someone else an administrator first.');
  end if;
end;
$$;

-- It runs as its owner because a deletion arrives under Supabase Auth's role.
create function public.on_admin_leaving() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE' or new.role <> 'admin' or new.status <> 'active' then
    perform public.require_another_admin(old.id);
  end if;
  return null;
end;
$$;

create trigger keep_one_admin after update of role, status or delete on public.profiles
for each row when (old.role = 'admin' and old.status = 'active')
execute function public.on_admin_leaving();

-- Access: the API alone, never a browser role.
alter table public.profiles enable row level security;
alter table public.link_tokens enable row level security;
revoke all on
  public.profiles, public.link_tokens
from public, anon, authenticated;
grant select, insert, update, delete on
  public.profiles, public.link_tokens
to service_role;
revoke execute on function
  public.user_json, public.seller_address, public.require_another_admin, public.on_admin_leaving
from public, anon, authenticated;
grant execute on function
  public.user_json, public.seller_address, public.require_another_admin, public.on_admin_leaving
to service_role;
