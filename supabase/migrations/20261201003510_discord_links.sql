-- Linking and unlinking a buyer's Discord account.

create function public.begin_discord_link(p_user_id uuid, p_state_hash text) returns void
language sql set search_path = '' as $$
  insert into public.discord_link_states (user_id, state_hash, expires_at)
  values (p_user_id, p_state_hash, now() + interval '10 minutes')
  on conflict (user_id) do update set state_hash = excluded.state_hash, expires_at = excluded.expires_at;
$$;

create function public.spend_discord_state(p_user_id uuid, p_state_hash text) returns boolean
language sql set search_path = '' as $$
  with spent as (
    delete from public.discord_link_states
    where user_id = p_user_id and state_hash = p_state_hash and expires_at > now() returning 1
  )
  select exists (select from spent);
$$;

create function public.unlink_discord(p_user_id uuid) returns void
language sql set search_path = '' as $$
  select public.queue_discord_user(p_user_id);
  update public.discord_members set user_id = null, username = '', display_name = '', changed_at = now()
  where user_id = p_user_id;
$$;

create function public.link_discord(
  p_user_id uuid, p_discord_id text, p_username text, p_display_name text
) returns void
language plpgsql set search_path = '' as $$
begin
  -- Waits for a change to this person's licences, which could not yet see the link.
  perform from public.profiles where id = p_user_id for update;
  perform public.unlink_discord(p_user_id);

  insert into public.discord_members as m (discord_id, user_id, username, display_name)
  values (p_discord_id, p_user_id, p_username, p_display_name)
  on conflict (discord_id) do update set
    user_id = p_user_id, username = p_username, display_name = p_display_name, changed_at = now()
  where m.user_id is null;
  if not found then
    perform public.refuse('in_use',
      'That Discord account is linked to another account in this store. Unlink it there first, or contact us.');
  end if;
  perform public.queue_discord_user(p_user_id);
end;
$$;

-- For a mailbox's owner who sets a new password. If the address was unproved until now, a stranger
-- may have registered it, and their Discord account must not earn the owner's roles.
create function public.reclaim_account(p_user_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_was_unproved boolean := (select email_verified_at is null from public.profiles where id = p_user_id);
begin
  perform public.prove_address(p_user_id);
  if v_was_unproved then
    perform public.unlink_discord(p_user_id);
  end if;
end;
$$;

-- It runs as its owner because a deletion arrives under Supabase Auth's role.
create function public.on_discord_user_erased() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.unlink_discord(old.id);
  return old;
end;
$$;

create trigger unlink_discord before delete on public.profiles
for each row execute function public.on_discord_user_erased();

create function public.own_discord_json(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'settings', public.read_discord_settings(),
    'link', public.discord_link_json(p_user_id),
    'role_count', cardinality(public.wanted_discord_roles(p_user_id))
  );
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.begin_discord_link, public.spend_discord_state, public.unlink_discord, public.link_discord,
  public.reclaim_account, public.on_discord_user_erased, public.own_discord_json
from public, anon, authenticated;
grant execute on function
  public.begin_discord_link, public.spend_discord_state, public.unlink_discord, public.link_discord,
  public.reclaim_account, public.on_discord_user_erased, public.own_discord_json
to service_role;
