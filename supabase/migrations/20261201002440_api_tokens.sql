-- Tokens with which a program publishes releases on an admin's behalf.

create table public.api_tokens (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles (id) on delete cascade,
  name text not null,
  -- Only the hash is kept, so a leaked table or backup publishes nothing.
  token_hash text not null unique,
  -- Its own column, so that a token whose chosen scripts are all deleted opens none.
  all_scripts boolean not null,
  expires_at timestamptz,
  last_used_at timestamptz,
  created_at timestamptz not null default now()
);

create index on public.api_tokens (user_id);

create table public.api_token_scripts (
  token_id uuid not null references public.api_tokens (id) on delete cascade,
  script_id text not null references public.scripts (id) on delete cascade,
  primary key (token_id, script_id)
);

create index on public.api_token_scripts (script_id);

create function public.api_token_json(p_token public.api_tokens) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', p_token.id,
    'name', p_token.name,
    'owner', (select username from public.profiles where id = p_token.user_id),
    'script_ids', case when not p_token.all_scripts then array(
      select script_id from public.api_token_scripts where token_id = p_token.id order by script_id
    ) end,
    'expires_at', p_token.expires_at,
    'last_used_at', p_token.last_used_at,
    'created_at', p_token.created_at
  );
$$;

create function public.list_api_tokens() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.api_token_json(t) order by created_at desc), '[]')
  from public.api_tokens t;
$$;

create function public.create_api_token(
  p_user_id uuid,
  p_name text,
  p_token_hash text,
  p_script_ids text[] default null,
  p_days integer default null
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_token public.api_tokens;
  v_missing text := (
    select min(wanted) from unnest(p_script_ids) wanted
    where not exists (select from public.scripts where id = wanted)
  );
begin
  if v_missing is not null then
    perform public.refuse('not_found', format('No script has the id "%s".', v_missing));
  end if;

  insert into public.api_tokens (user_id, name, token_hash, all_scripts, expires_at)
  values (p_user_id, p_name, p_token_hash, p_script_ids is null, now() + make_interval(days => p_days))
  returning * into v_token;
  insert into public.api_token_scripts (token_id, script_id)
  select v_token.id, id from public.scripts where id = any (p_script_ids);
  return public.api_token_json(v_token);
end;
$$;

create function public.revoke_api_token(p_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.api_tokens where id = p_id;
  if not found then
    perform public.refuse('not_found', 'Token not found');
  end if;
end;
$$;

create function public.authenticate_api_token(p_token_hash text) returns jsonb
language sql set search_path = '' as $$
  update public.api_tokens t set last_used_at = now()
  from public.profiles p
  where t.token_hash = p_token_hash and (t.expires_at is null or t.expires_at > now())
    and p.id = t.user_id and p.role = 'admin' and p.status = 'active'
  returning jsonb_build_object('user', public.user_json(p), 'apiToken', public.api_token_json(t));
$$;

-- Deleted, not paused: an admin who is let back in must not bring old secrets back to life.
create function public.on_token_owner_leaving() returns trigger
language plpgsql set search_path = '' as $$
begin
  delete from public.api_tokens where user_id = new.id;
  return null;
end;
$$;

create trigger end_api_tokens after update of role, status on public.profiles
for each row when (new.role <> 'admin' or new.status <> 'active')
execute function public.on_token_owner_leaving();

-- Access: the API alone, never a browser role.
alter table public.api_tokens enable row level security;
alter table public.api_token_scripts enable row level security;
revoke all on
  public.api_tokens, public.api_token_scripts
from public, anon, authenticated;
grant select, insert, update, delete on
  public.api_tokens, public.api_token_scripts
to service_role;
revoke execute on function
  public.api_token_json, public.list_api_tokens, public.create_api_token, public.revoke_api_token,
  public.authenticate_api_token, public.on_token_owner_leaving
from public, anon, authenticated;
grant execute on function
  public.api_token_json, public.list_api_tokens, public.create_api_token, public.revoke_api_token,
  public.authenticate_api_token, public.on_token_owner_leaving
to service_role;
