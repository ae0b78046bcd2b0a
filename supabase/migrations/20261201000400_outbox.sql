-- Work that must outlive the request that caused it. A row is written in the same transaction as
-- its cause, and delivered at least once.

create table public.outbox (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  payload jsonb not null,
  -- Erasing a person erases their mail.
  user_id uuid references public.profiles (id) on delete cascade,
  attempts integer not null default 0,
  -- Null once the row is delivered or given up on.
  due_at timestamptz default now(),
  delivered_at timestamptz,
  last_error text,
  created_at timestamptz not null default now()
);

create index on public.outbox (due_at) where due_at is not null;
create index on public.outbox (user_id);

-- A receiver that asks for a pause gets none of its kind of task until the pause has ended.
create table public.outbox_pauses (
  kind text primary key,
  ends_at timestamptz not null
);

create function public.enqueue(
  p_kind text,
  p_payload jsonb,
  p_user_id uuid default null,
  p_delay interval default '0'
) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.outbox (kind, payload, user_id, due_at)
  values (p_kind, p_payload, p_user_id, now() + p_delay);
end;
$$;

create function public.discard_files(p_bucket text, p_keys text[], p_delay interval default '0')
returns void
language sql set search_path = '' as $$
  select public.enqueue(
    'discard_files', jsonb_build_object('bucket', p_bucket, 'keys', p_keys), p_delay => p_delay
  )
  where cardinality(p_keys) > 0;
$$;

-- Pushing `due_at` on is the lease: if the worker dies, the row comes due again by itself.
create function public.claim_outbox(p_limit integer) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_tasks jsonb;
begin
  with due as materialized (
    select id from public.outbox
    where due_at <= now() and kind not in (select kind from public.outbox_pauses where ends_at > now())
    order by due_at limit p_limit for update skip locked
  ), claimed as (
    update public.outbox o set attempts = o.attempts + 1, due_at = now() + interval '2 minutes'
    from due where o.id = due.id
    returning o.id, o.kind, o.payload, o.attempts, o.created_at
  )
  select coalesce(jsonb_agg(c order by c.created_at), '[]') into v_tasks from claimed c;
  return jsonb_build_object('settings', public.read_settings(), 'tasks', v_tasks);
end;
$$;

-- Takes [{id, error, retry_seconds, pause_seconds}]. A delivered row loses its payload, which may
-- hold a link.
create function public.finish_outbox(p_results jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  -- Without these the planner expects 100 results, and reads the whole table to find them.
  v_ids uuid[] := array(select id from jsonb_to_recordset(p_results) as r (id uuid));
begin
  insert into public.outbox_pauses as p (kind, ends_at)
  select o.kind, now() + make_interval(secs => max(r.pause_seconds))
  from jsonb_to_recordset(p_results) as r (id uuid, pause_seconds integer)
  join public.outbox o on o.id = r.id
  where r.pause_seconds is not null group by o.kind
  on conflict (kind) do update set ends_at = greatest(p.ends_at, excluded.ends_at);

  update public.outbox o set
    delivered_at = case when r.error is null then now() end,
    payload = case when r.error is null then '{}' else o.payload end,
    due_at = now() + make_interval(secs => r.retry_seconds),
    last_error = r.error
  from jsonb_to_recordset(p_results) as r (id uuid, error text, retry_seconds integer)
  where o.id = any (v_ids) and o.id = r.id and o.delivered_at is null;
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.outbox enable row level security;
alter table public.outbox_pauses enable row level security;
revoke all on
  public.outbox, public.outbox_pauses
from public, anon, authenticated;
grant select, insert, update, delete on
  public.outbox, public.outbox_pauses
to service_role;
revoke execute on function
  public.enqueue, public.discard_files, public.claim_outbox, public.finish_outbox
from public, anon, authenticated;
grant execute on function
  public.enqueue, public.discard_files, public.claim_outbox, public.finish_outbox
to service_role;
