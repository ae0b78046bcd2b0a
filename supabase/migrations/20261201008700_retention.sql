-- How long personal traces and logs are kept. The scheduled run applies it.

create index on public.orders (created_at) where ip_address is not null;
create index on public.downloads (created_at) where ip_address is not null;

-- Supabase Auth keeps each session's IP address for good, unless the session is removed. This runs
-- as its owner, since the API's role has no rights there; if that has none, the rest must go on.
create function public.prune_auth_sessions() returns void
language plpgsql security definer set search_path = '' as $$
begin
  delete from auth.sessions a
  where a.created_at < now() - interval '1 day'
    and not exists (select from public.sessions s where s.id = a.id);
exception when insufficient_privilege then
  raise warning 'Ended sessions could not be removed from Supabase Auth';
end;
$$;

-- A card payment can be disputed for up to 540 days, and its IP addresses are the evidence.
create function public.prune_old_records() returns void
language sql set search_path = '' as $$
  update public.orders set ip_address = null
  where ip_address is not null and created_at < now() - interval '18 months';
  update public.downloads set ip_address = null
  where ip_address is not null and created_at < now() - interval '18 months';
  select public.forget_adaptation_addresses(now() - interval '18 months');
  select public.prune_discord_records();
  select public.prune_auth_sessions();
  delete from public.licence_servers where last_seen_at < now() - interval '90 days';
  delete from public.audit_log where created_at < now() - interval '2 years';
  delete from public.contact_messages where answered_at < now() - interval '2 years';
  delete from public.alerts where order_id is null and last_seen_at < now() - interval '30 days';
  delete from public.webhook_events where received_at < now() - interval '30 days';
  delete from public.outbox
  where due_at is null and coalesce(delivered_at, created_at) < now() - interval '30 days';
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.prune_auth_sessions, public.prune_old_records
from public, anon, authenticated;
grant execute on function
  public.prune_auth_sessions, public.prune_old_records
to service_role;
