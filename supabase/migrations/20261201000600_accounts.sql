-- Registration, mailed links and profile changes. A `p_link` is {hash, sealed, seconds}: the token's
-- hash, the token encrypted for the outbox, and how long it lasts.

-- A crash during registration can leave an Auth user with no profile, which would block its
-- address for ever. The delay keeps clear of a registration that is still under way.
create function public.orphaned_auth_user(p_email text) returns uuid
language sql stable security definer set search_path = '' as $$
  select u.id from auth.users u
  where u.email = p_email and u.created_at < now() - interval '2 minutes'
    and not exists (select from public.profiles p where p.id = u.id);
$$;

-- An account that was never proved or used holds neither its address nor its name against the
-- next person to register that address. One that the seller invited does.
create function public.registration_state(p_email text, p_username text) returns jsonb
language sql stable set search_path = '' as $$
  with holder as (
    select id, num_nonnulls(email_verified_at, last_login_at, invited_at) = 0
      and status = 'active' and role = 'user' as unproved
    from public.profiles where email = p_email
  )
  select jsonb_build_object(
    'requireVerification', (select require_verification from public.settings),
    'addressInUse', exists (select from holder where not unproved),
    'replaces', coalesce((select id from holder where unproved), public.orphaned_auth_user(p_email)),
    'usernameTaken', exists (
      select from public.profiles
      where lower(username) = lower(p_username) and id not in (select id from holder where unproved)
    )
  );
$$;

create function public.send_link(
  p_profile public.profiles, p_purpose text, p_email text, p_link jsonb
) returns void
language sql set search_path = '' as $$
  insert into public.link_tokens (token_hash, user_id, purpose, email, expires_at)
  values (p_link ->> 'hash', p_profile.id, p_purpose, p_email,
    now() + make_interval(secs => (p_link ->> 'seconds')::integer));

  select public.enqueue('account_link', jsonb_build_object(
    'purpose', p_purpose, 'to', p_email, 'sealedToken', p_link ->> 'sealed'
  ), p_profile.id);
$$;

create function public.send_account_notice(p_email text, p_notice text) returns void
language sql set search_path = '' as $$
  select public.enqueue('account_notice', jsonb_build_object('notice', p_notice, 'to', email), id)
  from public.profiles where email = p_email;
$$;

create function public.create_profile(
  p_id uuid, p_email text, p_username text, p_registration_hash text, p_link jsonb
) returns void
language plpgsql set search_path = '' as $$
declare
  v_profile public.profiles;
begin
  insert into public.profiles (id, email, username, registration_hash)
  values (p_id, p_email, p_username, p_registration_hash)
  returning * into v_profile;
  perform public.send_link(v_profile, 'verify', p_email, p_link);
exception when unique_violation then
  perform public.refuse('name_taken', 'That username is already taken');
end;
$$;

-- Returns nothing, so the caller cannot tell, or reveal, whether the address has an account.
create function public.request_link(p_email text, p_purpose text, p_link jsonb) returns void
language sql set search_path = '' as $$
  select public.send_link(p, p_purpose, p.email, p_link)
  from public.profiles p
  where p.email = p_email and (p_purpose = 'reset' or p.email_verified_at is null);
$$;

-- An invitation is followed like a reset link: both let the mailbox's owner choose a password.
create function public.read_link(p_token_hash text, p_purpose text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'userId', p.id,
    'email', t.email,
    'accountEmail', p.email,
    'usable', t.used_at is null and t.expires_at > now(),
    'addressVerified', p.email_verified_at is not null,
    'registrationHash', p.registration_hash
  )
  from public.link_tokens t join public.profiles p on p.id = t.user_id
  where t.token_hash = p_token_hash
    and p_purpose = case t.purpose when 'invite' then 'reset' else t.purpose end;
$$;

-- Of any number of simultaneous uses, exactly one gets true.
create function public.spend_link(p_token_hash text) returns boolean
language sql set search_path = '' as $$
  with spent as (
    update public.link_tokens set used_at = now()
    where token_hash = p_token_hash and used_at is null and expires_at > now()
    returning 1
  )
  select exists (select from spent);
$$;

create function public.restore_link(p_token_hash text) returns void
language sql set search_path = '' as $$
  update public.link_tokens set used_at = null where token_hash = p_token_hash;
$$;

-- After a new password, or a newly proved address, nothing obtained earlier may open the account.
create function public.revoke_earlier_access(p_user_id uuid) returns void
language sql set search_path = '' as $$
  delete from public.sessions where user_id = p_user_id;
  update public.link_tokens set used_at = now()
  where user_id = p_user_id and used_at is null and purpose <> 'verify';
$$;

create function public.prove_address(p_user_id uuid) returns void
language sql set search_path = '' as $$
  update public.profiles
  set email_verified_at = coalesce(email_verified_at, now()), registration_hash = null
  where id = p_user_id;
  select public.revoke_earlier_access(p_user_id);
$$;

create function public.note_password_change(p_user_id uuid) returns void
language sql set search_path = '' as $$
  select public.revoke_earlier_access(p_user_id);
  select public.send_account_notice(email, 'password_changed')
  from public.profiles where id = p_user_id;
$$;

-- Takes the fields to change. A new address stays pending until its link is followed; one that
-- belongs to someone else gets a link too, so that asking reveals nothing.
create function public.update_profile(p_user_id uuid, p_changes jsonb, p_link jsonb default null)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_before public.profiles;
  v_after public.profiles;
begin
  select * into strict v_before from public.profiles where id = p_user_id for no key update;
  v_after := jsonb_populate_record(v_before, p_changes);

  if v_after.email <> v_before.email then
    delete from public.link_tokens where user_id = p_user_id and purpose = 'change_email';
    perform public.send_link(v_before, 'change_email', v_after.email, p_link);
    perform public.send_account_notice(v_before.email, 'email_change_requested');
  end if;
  if v_before.profile_image is not null
    and v_after.profile_image is distinct from v_before.profile_image then
    perform public.discard_files('media', array['avatars/' || v_before.profile_image]);
  end if;

  update public.profiles set
    username = v_after.username, first_name = v_after.first_name, last_name = v_after.last_name,
    profile_image = v_after.profile_image, updated_at = now()
  where id = p_user_id returning * into v_after;
  return public.user_json(v_after);
exception when unique_violation then
  perform public.refuse('name_taken', 'That username is already taken');
end;
$$;

-- Links sent to the old address die with it.
create function public.change_address(p_user_id uuid, p_email text) returns void
language sql set search_path = '' as $$
  update public.profiles set email = p_email, email_verified_at = now(), updated_at = now()
  where id = p_user_id;
  delete from public.link_tokens where user_id = p_user_id and email <> p_email;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.orphaned_auth_user, public.registration_state, public.send_link,
  public.send_account_notice, public.create_profile, public.request_link, public.read_link,
  public.spend_link, public.restore_link, public.revoke_earlier_access, public.prove_address,
  public.note_password_change, public.update_profile, public.change_address
from public, anon, authenticated;
grant execute on function
  public.orphaned_auth_user, public.registration_state, public.send_link,
  public.send_account_notice, public.create_profile, public.request_link, public.read_link,
  public.spend_link, public.restore_link, public.revoke_earlier_access, public.prove_address,
  public.note_password_change, public.update_profile, public.change_address
to service_role;
