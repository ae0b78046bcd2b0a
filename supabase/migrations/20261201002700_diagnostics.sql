-- What the seller sees of the store's inner workings.

create function public.database_facts() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'version', split_part(current_setting('server_version'), ' ', 1),
    'bytes', pg_database_size(current_database()),
    'failedTasks', (select count(*) from public.outbox where last_error is not null),
    -- The schedule runs every five minutes, so nothing should be due for this long.
    'overdueTasks', (
      select count(*) from public.outbox o where due_at < now() - interval '15 minutes'
        and not exists (select from public.outbox_pauses where kind = o.kind and ends_at > now())
    ) + (select count(*) from public.bulk_jobs where due_at < now() - interval '15 minutes'),
    'failedWebhooks', (select count(*) from public.webhook_events where failure is not null)
  );
$$;

create function public.note_webhook_failure(p_payment_id uuid, p_event jsonb, p_failure text)
returns void
language sql set search_path = '' as $$
  insert into public.webhook_events (provider, event_id, type, payment_id, failure)
  select provider, p_event ->> 'id', p_event ->> 'type', id, p_failure
  from public.payments where id = p_payment_id
  on conflict (provider, event_id) do update set failure = excluded.failure;
$$;

create function public.list_webhooks(p_failed_only boolean, p_limit integer, p_offset integer)
returns jsonb
language sql stable set search_path = '' as $$
  with matching as (
    select e.*, p.order_id
    from public.webhook_events e join public.payments p on p.id = e.payment_id
    where e.failure is not null or not p_failed_only
  ), page as (
    select * from matching order by received_at desc, id limit p_limit offset p_offset
  )
  select jsonb_build_object(
    'total', (select count(*) from matching),
    'webhooks', coalesce((select jsonb_agg(page order by received_at desc, id) from page), '[]')
  );
$$;

create function public.read_webhook(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'event', jsonb_build_object('id', e.event_id, 'type', e.type), 'payment', to_jsonb(p)
  )
  from public.webhook_events e join public.payments p on p.id = e.payment_id where e.id = p_id;
$$;

-- Payloads stay here: they hold addresses, and links that open accounts.
create function public.list_outbox(p_failed_only boolean, p_limit integer, p_offset integer)
returns jsonb
language sql stable set search_path = '' as $$
  with matching as (
    select id, kind, attempts, due_at, last_error, created_at, case
      when delivered_at is not null then 'delivered'
      when due_at is null then 'failed'
      when last_error is not null then 'retrying'
      else 'waiting'
    end as status
    from public.outbox
    -- Every upload leaves a file to remove, and those would bury the mail.
    where last_error is not null or not (p_failed_only or kind = 'discard_files')
  ), page as (
    select * from matching order by created_at desc, id limit p_limit offset p_offset
  )
  select jsonb_build_object(
    'total', (select count(*) from matching),
    'tasks', coalesce((select jsonb_agg(page order by created_at desc, id) from page), '[]')
  );
$$;

-- Only what has failed: a task that is merely waiting, such as a file's removal, waits for a reason.
create function public.retry_outbox(p_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  update public.outbox set due_at = now() where id = p_id and last_error is not null;
  if not found then
    perform public.refuse('not_found', 'There is no such failed task. It may have been delivered.');
  end if;
end;
$$;

-- What the store believes of each payment that a provider knows, newest first.
create function public.list_payment_records(p_limit integer, p_offset integer) returns jsonb
language sql stable set search_path = '' as $$
  with page as (
    select * from public.payments where id = any (array(
      select id from public.payments where provider_ref is not null
      order by created_at desc, id limit p_limit offset p_offset
    ))
  ), records as (
    select p.id, p.order_id, p.provider, p.provider_ref, p.status, p.created_at,
      o.total as amount, o.currency,
      array(
        select jsonb_build_object('amount', amount, 'status', status)
        from public.refunds where payment_id = p.id
      ) as refunds,
      array(
        select jsonb_build_object('ref', provider_ref, 'status', status)
        from public.disputes where order_id = p.order_id
      ) as disputes
    from page p join public.orders o on o.id = p.order_id
  )
  select jsonb_build_object(
    'total', (select count(*) from public.payments where provider_ref is not null),
    'records', coalesce((select jsonb_agg(records order by created_at desc, id) from records), '[]')
  );
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.database_facts, public.note_webhook_failure, public.list_webhooks, public.read_webhook,
  public.list_outbox, public.retry_outbox, public.list_payment_records
from public, anon, authenticated;
grant execute on function
  public.database_facts, public.note_webhook_failure, public.list_webhooks, public.read_webhook,
  public.list_outbox, public.retry_outbox, public.list_payment_records
to service_role;
