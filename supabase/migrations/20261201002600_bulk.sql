-- Work that is too large for the outbox, such as a mail to every owner of a script. It has a queue
-- and a function of its own, so that no receipt ever waits behind it.

create table public.bulk_jobs (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  -- What the job is about, such as a release's id. Its kind gives it meaning.
  subject text not null,
  total integer not null default 0,
  done integer not null default 0,
  skipped integer not null default 0,
  failed integer not null default 0,
  -- Claims since it last made progress.
  attempts integer not null default 0,
  -- Null once it has ended. Pushing it on is the lease: if the worker dies, it comes due again.
  due_at timestamptz default now(),
  -- Names the present worker, so that one which outlived its lease can change nothing.
  lease uuid,
  last_error text,
  created_at timestamptz not null default now()
);

create index on public.bulk_jobs (due_at) where due_at is not null;
create index on public.bulk_jobs (kind, subject);

-- What is left to do. An item that fails goes to the back, so that it cannot hold up the rest.
create table public.bulk_items (
  job_id uuid not null references public.bulk_jobs (id) on delete cascade,
  key text not null,
  attempts integer not null default 0,
  primary key (job_id, key)
);

create index on public.bulk_items (job_id, attempts, key);

create function public.start_bulk_job(p_kind text, p_subject text, p_keys text[]) returns void
language sql set search_path = '' as $$
  with job as (
    insert into public.bulk_jobs (kind, subject, total)
    select p_kind, p_subject, cardinality(p_keys) where cardinality(p_keys) > 0 returning id
  )
  insert into public.bulk_items (job_id, key) select id, unnest(p_keys) from job;

  select public.enqueue('wake_bulk_worker', '{}') where cardinality(p_keys) > 0;
$$;

-- Jobs of one kind take turns, as they call on the same outside service.
create function public.next_bulk_job() returns uuid
language sql stable set search_path = '' as $$
  select id from public.bulk_jobs j
  where due_at <= now() and not exists (
    select from public.bulk_jobs where kind = j.kind and lease is not null and due_at > now()
  )
  order by created_at limit 1;
$$;

-- Whatever is left counts as failed.
create function public.end_bulk_job(p_id uuid, p_error text default null) returns void
language sql set search_path = '' as $$
  delete from public.bulk_items where job_id = p_id;

  update public.bulk_jobs set
    due_at = null, lease = null, failed = total - done - skipped,
    last_error = case when total > done + skipped then coalesce(p_error, last_error) end
  where id = p_id;
$$;

create function public.claim_bulk_job() returns jsonb
language sql set search_path = '' as $$
  select pg_advisory_xact_lock(hashtext('bulk jobs'));

  -- A worker that is killed reports no error, and would repeat one batch for ever.
  select public.end_bulk_job(id, 'The background function was stopped 20 times in a row.')
  from public.bulk_jobs where due_at <= now() and lease is not null and attempts >= 20;

  update public.bulk_jobs
  set lease = gen_random_uuid(), due_at = now() + interval '5 minutes', attempts = attempts + 1
  where id = (select public.next_bulk_job())
  returning jsonb_build_object(
    'id', id, 'kind', kind, 'subject', subject, 'lease', lease, 'settings', public.read_settings()
  );
$$;

-- Records a batch's [{key, outcome, error}], renews the lease and hands out the next keys. There
-- are none once the job has ended, or if the lease has passed to another worker.
create function public.advance_bulk_job(p_id uuid, p_lease uuid, p_results jsonb, p_limit integer)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_keys text[] := '{}';
begin
  update public.bulk_jobs j set
    done = j.done + r.done, skipped = j.skipped + r.skipped, failed = j.failed + r.failed,
    attempts = case when r.done + r.skipped + r.failed > 0 then 0 else j.attempts end,
    last_error = coalesce(r.error, j.last_error),
    due_at = now() + interval '5 minutes'
  from (
    select count(*) filter (where outcome = 'done') as done,
      count(*) filter (where outcome = 'skipped') as skipped,
      count(*) filter (where outcome = 'failed') as failed,
      max(error) as error
    from jsonb_to_recordset(p_results) as r (outcome text, error text)
  ) r
  where j.id = p_id and j.lease = p_lease;

  if found then
    delete from public.bulk_items where job_id = p_id and key = any (array(
      select r ->> 'key' from jsonb_array_elements(p_results) r where r ->> 'outcome' <> 'retry'
    ));
    update public.bulk_items set attempts = attempts + 1 where job_id = p_id and key = any (array(
      select r ->> 'key' from jsonb_array_elements(p_results) r where r ->> 'outcome' = 'retry'
    ));
    v_keys := array(
      select key from public.bulk_items where job_id = p_id order by attempts, key limit p_limit
    );
    if cardinality(v_keys) = 0 then
      perform public.end_bulk_job(p_id);
    end if;
  end if;

  return jsonb_build_object('keys', v_keys, 'outboxDue', exists (
    select from public.outbox o where due_at <= now()
      and not exists (select from public.outbox_pauses where kind = o.kind and ends_at > now())
  ));
end;
$$;

-- Gives up the lease. After an error the job waits, twice as long each time up to six hours, and
-- ends at the twentieth in a row, which is after about three days.
create function public.pause_bulk_job(p_id uuid, p_lease uuid, p_error text default null)
returns void
language plpgsql set search_path = '' as $$
declare
  v_attempts integer;
begin
  update public.bulk_jobs set
    lease = null,
    last_error = coalesce(p_error, last_error),
    due_at = now() + case when p_error is null then interval '0'
      else least(2 ^ least(attempts, 10), 360) * interval '1 minute' end
  where id = p_id and lease = p_lease
  returning attempts into v_attempts;

  if p_error is not null and v_attempts >= 20 then
    perform public.end_bulk_job(p_id);
  end if;
end;
$$;

create function public.bulk_progress(p_job public.bulk_jobs) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'total', p_job.total, 'done', p_job.done, 'skipped', p_job.skipped, 'failed', p_job.failed,
    'finished', p_job.due_at is null, 'last_error', p_job.last_error
  );
$$;

-- Access: the API alone, never a browser role.
alter table public.bulk_jobs enable row level security;
alter table public.bulk_items enable row level security;
revoke all on
  public.bulk_jobs, public.bulk_items
from public, anon, authenticated;
grant select, insert, update, delete on
  public.bulk_jobs, public.bulk_items
to service_role;
revoke execute on function
  public.start_bulk_job, public.next_bulk_job, public.claim_bulk_job, public.end_bulk_job,
  public.advance_bulk_job, public.pause_bulk_job, public.bulk_progress
from public, anon, authenticated;
grant execute on function
  public.start_bulk_job, public.next_bulk_job, public.claim_bulk_job, public.end_bulk_job,
  public.advance_bulk_job, public.pause_bulk_job, public.bulk_progress
to service_role;
