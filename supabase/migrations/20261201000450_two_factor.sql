-- Two-factor sign-in: an authenticator app's codes, and recovery codes for when the app is lost.

create table public.authenticators (
  user_id uuid primary key references public.profiles (id) on delete cascade,
  -- Encrypted with a key that the database never sees.
  sealed_secret text not null,
  -- False until a first code has shown that the app holds the secret.
  enabled boolean not null default false,
  -- The time step of the last code taken, so that no code works twice.
  last_step bigint not null default 0,
  recovery_hashes text[] not null default '{}'
);

create function public.has_two_factor(p_user_id uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.authenticators where user_id = p_user_id and enabled);
$$;

create function public.admins_without_two_factor() returns text[]
language sql stable set search_path = '' as $$
  select array(
    select username from public.profiles
    where role = 'admin' and not public.has_two_factor(id) order by username
  );
$$;

-- While it is required, no admin is ever without it. Letting one set it up later would let anyone
-- who knew their password do so. It runs as its owner because deleting a user also fires it.
create function public.keep_admins_on_two_factor() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  -- The lock makes a promotion and the switch wait for each other.
  v_required boolean := (select require_admin_two_factor from public.settings for share);
  v_lacking text[] := public.admins_without_two_factor();
begin
  if v_required and cardinality(v_lacking) > 0 then
    perform public.refuse('two_factor_missing', format(
      'Every admin must have two-factor sign-in while it is required, and %s would not.',
      array_to_string(v_lacking, ', ')));
  end if;
  return null;
end;
$$;

create trigger keep_admins_on_two_factor after insert or update of role on public.profiles
for each row when (new.role = 'admin') execute function public.keep_admins_on_two_factor();

create trigger keep_admins_on_two_factor after delete or update of enabled on public.authenticators
for each row execute function public.keep_admins_on_two_factor();

create trigger keep_admins_on_two_factor after update of require_admin_two_factor on public.settings
for each row execute function public.keep_admins_on_two_factor();

create function public.two_factor_policy() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'required', require_admin_two_factor, 'adminsWithout', public.admins_without_two_factor()
  )
  from public.settings;
$$;

create function public.require_two_factor(p_required boolean) returns void
language sql set search_path = '' as $$
  update public.settings set require_admin_two_factor = p_required where singleton;
$$;

create function public.read_authenticator(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'sealedSecret', sealed_secret,
    'enabled', enabled,
    'recoveryCodesLeft', cardinality(recovery_hashes)
  )
  from public.authenticators where user_id = p_user_id;
$$;

create function public.begin_authenticator(p_user_id uuid, p_sealed_secret text) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.authenticators as a (user_id, sealed_secret) values (p_user_id, p_sealed_secret)
  on conflict (user_id) do update set sealed_secret = excluded.sealed_secret where not a.enabled;
  if not found then
    perform public.refuse('in_use', 'Two-factor sign-in is on already.');
  end if;
end;
$$;

-- Takes an app's time step or a recovery code's hash. Of simultaneous uses, exactly one gets true.
create function public.spend_code(
  p_user_id uuid, p_step bigint default null, p_recovery_hash text default null
) returns boolean
language sql set search_path = '' as $$
  with spent as (
    update public.authenticators set
      last_step = coalesce(p_step, last_step),
      recovery_hashes = array_remove(recovery_hashes, p_recovery_hash)
    where user_id = p_user_id and (p_step > last_step or p_recovery_hash = any (recovery_hashes))
    returning 1
  )
  select exists (select from spent);
$$;

-- Other sessions end, so that every one that is left has shown the second factor.
create function public.enable_authenticator(
  p_user_id uuid, p_sealed_secret text, p_recovery_hashes text[], p_token_hash text
) returns void
language plpgsql set search_path = '' as $$
begin
  perform from public.profiles where id = p_user_id for no key update;
  update public.authenticators set enabled = true, recovery_hashes = p_recovery_hashes
  where user_id = p_user_id and sealed_secret = p_sealed_secret and not enabled;
  if not found then
    perform public.refuse('stale_edit', 'The set-up was begun again elsewhere. Please start over.');
  end if;
  delete from public.sessions where user_id = p_user_id
    and id is distinct from (select session_id from public.access_tokens where token_hash = p_token_hash);
  perform public.send_account_notice(email, 'two_factor_changed')
  from public.profiles where id = p_user_id;
end;
$$;

create function public.remove_authenticator(p_user_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.authenticators where user_id = p_user_id;
  perform public.send_account_notice(email, 'two_factor_changed')
  from public.profiles where id = p_user_id;
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.authenticators enable row level security;
revoke all on
  public.authenticators
from public, anon, authenticated;
grant select, insert, update, delete on
  public.authenticators
to service_role;
revoke execute on function
  public.has_two_factor, public.admins_without_two_factor, public.keep_admins_on_two_factor,
  public.two_factor_policy, public.require_two_factor, public.read_authenticator,
  public.begin_authenticator, public.spend_code, public.enable_authenticator,
  public.remove_authenticator
from public, anon, authenticated;
grant execute on function
  public.has_two_factor, public.admins_without_two_factor, public.keep_admins_on_two_factor,
  public.two_factor_policy, public.require_two_factor, public.read_authenticator,
  public.begin_authenticator, public.spend_code, public.enable_authenticator,
  public.remove_authenticator
to service_role;
