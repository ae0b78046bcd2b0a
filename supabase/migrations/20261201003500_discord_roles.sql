-- Keeping Discord roles in line with licences. A task names only a member: what they should have
-- is worked out when it runs, so tasks may be repeated, merged or run in any order.

create function public.wanted_discord_roles(p_user_id uuid) returns text[]
language sql stable set search_path = '' as $$
  select coalesce(array_agg(distinct earned order by earned), '{}')
  from public.licences l
  join public.profiles p on p.id = l.user_id and p.status = 'active'
  left join public.discord_script_roles r on r.script_id = l.script_id
  cross join public.discord_settings s
  cross join unnest(array[s.customer_role_id::text, r.role_id::text]) as earned
  where l.user_id = p_user_id and l.status = 'active' and earned is not null;
$$;

-- Adds to the job that this transaction began, if any, which no worker can have seen yet.
create function public.sweep_discord_members(p_ids uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_job_id uuid := (
    select id from public.bulk_jobs where kind = 'discord_sweep' and due_at = now() limit 1
  );
begin
  if v_job_id is null then
    perform public.start_bulk_job('discord_sweep', 'members', p_ids::text[]);
    return;
  end if;
  with added as (
    insert into public.bulk_items (job_id, key) select v_job_id, unnest(p_ids)
    on conflict do nothing returning 1
  )
  update public.bulk_jobs set total = total + (select count(*) from added) where id = v_job_id;
end;
$$;

-- A few members go through the outbox, at once. Many go to the bulk queue, where no receipt waits.
create function public.queue_discord_members(p_ids uuid[]) returns void
language plpgsql set search_path = '' as $$
begin
  if cardinality(p_ids) = 0 then
    return;
  end if;
  perform from public.discord_members where id = any (p_ids) order by id for no key update;
  update public.discord_members set revision = revision + 1, status = 'pending', queued_at = now()
  where id = any (p_ids);

  -- Rows stamped with this transaction's time are its own, so an import that writes one licence
  -- at a time is treated like one that writes them all at once.
  if cardinality(p_ids) + (
    select count(*) from public.outbox where due_at = now() and kind = 'discord_roles'
  ) > 3 then
    perform public.sweep_discord_members(p_ids);
  else
    perform public.enqueue('discord_roles', task)
    from unnest(p_ids) as member, jsonb_build_object('member', member) as task
    where not exists (select from public.outbox where due_at = now() and payload = task);
  end if;
end;
$$;

-- Once for a statement, so that an import pays for one join. It runs as its owner because an
-- erasure arrives under Supabase Auth's role.
create function public.on_discord_licences_changed() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- Takes turns with `link_discord`, or each could miss what the other has yet to commit.
  perform from public.profiles where id in (select user_id from changed) for key share;
  perform public.queue_discord_members(array(
    select id from public.discord_members where user_id in (select user_id from changed)
  ));
  return null;
end;
$$;

create trigger discord_after_insert after insert on public.licences
referencing new table as changed
for each statement execute function public.on_discord_licences_changed();

create trigger discord_after_update after update on public.licences
referencing new table as changed
for each statement execute function public.on_discord_licences_changed();

create trigger discord_after_delete after delete on public.licences
referencing old table as changed
for each statement execute function public.on_discord_licences_changed();

create function public.queue_discord_user(p_user_id uuid) returns void
language sql set search_path = '' as $$
  select public.queue_discord_members(array(
    select id from public.discord_members where user_id = p_user_id
  ));
$$;

create function public.on_discord_user_status_changed() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.queue_discord_user(new.id);
  return null;
end;
$$;

create trigger discord_after_status after update of status on public.profiles
for each row when (old.status <> new.status)
execute function public.on_discord_user_status_changed();

create function public.read_discord_settings() returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(s) - '{singleton, paused_until}'::text[] || jsonb_build_object(
    'pause_seconds', greatest(extract(epoch from s.paused_until - now()), 0)
  )
  from public.discord_settings s;
$$;

-- Gives one worker at a time a member, for 30 seconds. `next` is "rest" if there is nothing to do,
-- and "wait" while Discord has asked for a pause or another worker has the member.
create function public.claim_discord_member(p_id uuid) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_settings public.discord_settings;
  v_member public.discord_members;
  v_wanted text[];
begin
  -- The locks wait for a change of mapping or licences that has yet to commit.
  select * into v_settings from public.discord_settings for share;
  select * into v_member from public.discord_members
  where id = p_id and status = 'pending' for no key update;

  if not found or v_settings.halted_because is not null then
    return jsonb_build_object('next', 'rest');
  elsif v_settings.paused_until > now() then
    return jsonb_build_object(
      'next', 'wait', 'seconds', extract(epoch from v_settings.paused_until - now())
    );
  elsif v_member.leased_until > now() then
    return jsonb_build_object('next', 'wait', 'seconds', 0.5);
  end if;

  -- Roles count as held before they are given, in case the worker dies in between.
  v_wanted := public.wanted_discord_roles(v_member.user_id);
  update public.discord_members set
    lease = gen_random_uuid(), leased_until = now() + interval '30 seconds',
    held_roles = array(select unnest(held_roles) union select unnest(v_wanted) order by 1)
  where id = p_id returning * into v_member;

  return jsonb_build_object(
    'next', 'sync', 'lease', v_member.lease, 'revision', v_member.revision,
    'discord_id', v_member.discord_id, 'wanted', v_wanted,
    'managed', array(
      select unnest(v_member.held_roles)
      union select role_id from public.discord_script_roles
      union select v_settings.customer_role_id where v_settings.customer_role_id is not null
    ),
    'settings', public.read_discord_settings()
  );
end;
$$;

-- Gives up the lease. Takes {status, held_roles, username, display_name} if the sync ran to its
-- end, and returns whether that settled the member.
create function public.release_discord_member(
  p_id uuid, p_lease uuid, p_revision integer, p_result jsonb default null
) returns boolean
language plpgsql set search_path = '' as $$
declare
  v_member public.discord_members;
begin
  update public.discord_members set lease = null, leased_until = null
  where id = p_id and lease = p_lease returning * into v_member;
  if not found then
    -- This worker outlived its lease, and may have undone what its successor did.
    perform public.queue_discord_members(array(select id from public.discord_members where id = p_id));
    return false;
  elsif p_result is null or v_member.revision <> p_revision then
    return false;
  end if;

  if v_member.user_id is null and p_result ->> 'status' <> 'incomplete' then
    delete from public.discord_members where id = p_id;
  else
    update public.discord_members set
      status = p_result ->> 'status',
      held_roles = array(select jsonb_array_elements_text(p_result -> 'held_roles') order by 1)
    where id = p_id;
    update public.discord_members
    set username = p_result ->> 'username', display_name = p_result ->> 'display_name'
    where id = p_id and user_id is not null and p_result ? 'username';
  end if;
  return true;
end;
$$;

-- The background function can sit out a wait that a request cannot.
create function public.hand_over_discord_member(p_id uuid) returns void
language sql set search_path = '' as $$
  select public.start_bulk_job('discord_overflow', 'members', array[p_id::text]);
$$;

create function public.pause_discord(p_seconds double precision) returns void
language sql set search_path = '' as $$
  update public.discord_settings
  set paused_until = greatest(paused_until, now() + make_interval(secs => p_seconds)) where singleton;
$$;

-- Stops the calls for one role or, without one, all of them, until `resume_discord`.
create function public.note_discord_refusal(p_reason text, p_role_id text default null) returns void
language sql set search_path = '' as $$
  update public.discord_settings set halted_because = p_reason where p_role_id is null;
  update public.discord_settings set refused_roles = refused_roles || p_role_id
  where p_role_id is not null and array_position(refused_roles, p_role_id) is null;
  select public.raise_alert('discord_refused', p_reason);
$$;

-- Forgets every refusal, and queues everyone or only those whose roles are known to be off.
create function public.resume_discord(p_everyone boolean) returns void
language sql set search_path = '' as $$
  update public.discord_settings set halted_because = null, refused_roles = '{}' where singleton;
  delete from public.alerts where kind = 'discord_refused';
  select public.queue_discord_members(array(
    select id from public.discord_members
    where p_everyone or status in ('pending', 'incomplete')
      or (status = 'synced' and held_roles <> public.wanted_discord_roles(user_id))
  ));
$$;

-- Discord was not restored with the store. Takes [{discord_id, held_roles}] from just before, so
-- that roles given since the backup are taken back too.
create function public.realign_discord(p_before jsonb) returns void
language sql set search_path = '' as $$
  update public.discord_members set lease = null, leased_until = null where lease is not null;

  insert into public.discord_members as m (discord_id, held_roles)
  select * from jsonb_to_recordset(p_before) as earlier (discord_id text, held_roles text[])
  on conflict (discord_id) do update
  set held_roles = array(select unnest(m.held_roles) union select unnest(excluded.held_roles) order by 1);

  select public.resume_discord(true);

  -- It may be a rehearsal, which would undo the live store's roles with the same bot.
  select public.note_discord_refusal(
    'This store was restored from a backup. Leave roles paused if another copy of it is live.'
  )
  where p_before = '[]' and exists (select from public.discord_members);
$$;

-- Both queues give up after about three days, so whoever they dropped is queued again here.
create function public.prune_discord_records() returns void
language sql set search_path = '' as $$
  delete from public.discord_link_states where expires_at < now();
  delete from public.discord_members
  where user_id is null and held_roles = '{}' and changed_at < now() - interval '30 days';
  delete from public.bulk_jobs
  where kind in ('discord_sweep', 'discord_overflow') and due_at is null
    and created_at < now() - interval '30 days';

  select public.queue_discord_members(array(
    select id from public.discord_members where status = 'pending' and queued_at < now() - interval '1 day'
  ))
  from public.discord_settings
  where halted_because is null
    and not exists (select from public.bulk_jobs where kind = 'discord_sweep' and due_at is not null);
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.wanted_discord_roles, public.queue_discord_members, public.on_discord_licences_changed,
  public.queue_discord_user, public.on_discord_user_status_changed, public.read_discord_settings,
  public.claim_discord_member, public.release_discord_member, public.hand_over_discord_member,
  public.pause_discord, public.note_discord_refusal, public.resume_discord, public.realign_discord,
  public.sweep_discord_members, public.prune_discord_records
from public, anon, authenticated;
grant execute on function
  public.wanted_discord_roles, public.queue_discord_members, public.on_discord_licences_changed,
  public.queue_discord_user, public.on_discord_user_status_changed, public.read_discord_settings,
  public.claim_discord_member, public.release_discord_member, public.hand_over_discord_member,
  public.pause_discord, public.note_discord_refusal, public.resume_discord, public.realign_discord,
  public.sweep_discord_members, public.prune_discord_records
to service_role;
