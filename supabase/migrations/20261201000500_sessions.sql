-- The sessions that the API opened. One made directly with Supabase Auth is not here, so it skips
-- no throttle: the API refuses it.

create table public.sessions (
  -- Whatever ends a session in Supabase Auth ends it here too.
  id uuid primary key references auth.sessions (id) on delete cascade,
  user_id uuid not null references public.profiles (id) on delete cascade,
  created_at timestamptz not null default now(),
  renewed_at timestamptz not null default now()
);

create index on public.sessions (user_id);

-- Knowing each token that it issued lets the API check a caller in one round trip.
create table public.access_tokens (
  token_hash text primary key,
  session_id uuid not null references public.sessions (id) on delete cascade,
  expires_at timestamptz not null
);

create index on public.access_tokens (session_id);
create index on public.access_tokens (expires_at);

create function public.require_admission(p_profile public.profiles) returns void
language plpgsql set search_path = '' as $$
begin
  if p_profile.status <> 'active' then
    perform public.refuse('account_blocked',
      format('This account is %s. Please contact support.', p_profile.status));
  end if;
  if p_profile.email_verified_at is null and (select require_verification from public.settings) then
    perform public.refuse('verification_required', 'Please verify your email before logging in.');
  end if;
end;
$$;

-- Takes [{token_hash, expires_at}] and returns the user, or null if the store has no such user.
create function public.open_session(
  p_session_id uuid, p_user_id uuid, p_tokens jsonb, p_second_factor boolean default false
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_profile public.profiles;
begin
  update public.profiles set last_login_at = now() where id = p_user_id returning * into v_profile;
  if not found then
    return null;
  end if;
  perform public.require_admission(v_profile);
  -- Every way of signing in ends here, so none can leave the second factor out.
  if public.has_two_factor(p_user_id) and not p_second_factor then
    perform public.refuse('two_factor_required', 'Please log in with your password and your code.');
  end if;

  insert into public.sessions (id, user_id) values (p_session_id, p_user_id);
  insert into public.access_tokens (token_hash, session_id, expires_at)
  select t.token_hash, p_session_id, t.expires_at
  from jsonb_to_recordset(p_tokens) as t (token_hash text, expires_at timestamptz)
  on conflict (token_hash) do update set session_id = excluded.session_id;
  return public.user_json(v_profile);
end;
$$;

create function public.renew_session(p_session_id uuid, p_token_hash text, p_expires_at timestamptz)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_profile public.profiles;
begin
  update public.sessions s set renewed_at = now() from public.profiles p
  where s.id = p_session_id and p.id = s.user_id
  returning p.* into v_profile;
  if not found then
    return null;
  end if;
  perform public.require_admission(v_profile);

  insert into public.access_tokens (token_hash, session_id, expires_at)
  values (p_token_hash, p_session_id, p_expires_at)
  on conflict (token_hash) do update set expires_at = excluded.expires_at;
  return public.user_json(v_profile);
end;
$$;

create function public.authenticate(p_token_hash text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_match record;
begin
  select p as profile, t.session_id, t.expires_at into v_match
  from public.access_tokens t
  join public.sessions s on s.id = t.session_id
  join public.profiles p on p.id = s.user_id
  where t.token_hash = p_token_hash and t.expires_at > now();
  if not found then
    return null;
  end if;
  perform public.require_admission(v_match.profile);

  return jsonb_build_object(
    'user', public.user_json(v_match.profile),
    'hasSecondFactor', public.has_two_factor((v_match.profile).id),
    'expiresAt', v_match.expires_at
  );
end;
$$;

create function public.end_session(p_token_hash text default null, p_session_id uuid default null)
returns void
language sql set search_path = '' as $$
  delete from public.sessions
  where id in (
    p_session_id,
    (select session_id from public.access_tokens where token_hash = p_token_hash)
  );
$$;

-- Access: the API alone, never a browser role.
alter table public.sessions enable row level security;
alter table public.access_tokens enable row level security;
revoke all on
  public.sessions, public.access_tokens
from public, anon, authenticated;
grant select, insert, update, delete on
  public.sessions, public.access_tokens
to service_role;
revoke execute on function
  public.require_admission, public.open_session, public.renew_session, public.authenticate,
  public.end_session
from public, anon, authenticated;
grant execute on function
  public.require_admission, public.open_session, public.renew_session, public.authenticate,
  public.end_session
to service_role;
