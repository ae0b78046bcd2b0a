-- The scheduled run. Compute is billed, so an idle store makes this one call and no other.

-- A signed upload lasts two hours, so nothing can arrive under a key after it is swept.
create function public.sweep_uploads() returns void
language plpgsql set search_path = '' as $$
declare
  v_upload public.uploads;
begin
  for v_upload in
    delete from public.uploads where created_at < now() - interval '1 day' returning *
  loop
    perform public.discard_files('staging', array[v_upload.id::text]);
    if v_upload.kind = 'script' then
      perform public.discard_files('files', array[v_upload.id::text]);
    elsif v_upload.stored_key is not null then
      perform public.discard_files('media', array[v_upload.stored_key]);
    end if;
  end loop;
end;
$$;

-- Returns what is left for the caller to do. A cap given here overrides the seller's setting.
create function public.run_housekeeping(p_quiet_seconds integer, p_monthly_cap integer default null)
returns jsonb
language plpgsql set search_path = '' as $$
begin
  perform public.recount_sales();
  delete from public.rate_limits where resets_at < now();
  delete from public.access_tokens where expires_at < now();
  delete from public.sessions where renewed_at < now() - interval '30 days';
  -- Kept a while past expiry, so that an old link can still say "already verified".
  delete from public.link_tokens where expires_at < now() - interval '30 days';
  delete from public.vat_checks where checked_at < now() - interval '1 day';
  perform public.prune_old_records();
  perform public.sweep_uploads();
  perform public.request_rebuild(p_quiet_seconds, coalesce(p_monthly_cap, rebuild_cap))
  from public.settings;

  -- An order keeps the price at which it was placed, so it cannot stay open for ever.
  perform public.advance_order(o.id, 'abandoned') from public.orders o
  where o.status = 'uncompleted' and o.created_at < now() - interval '7 days'
    and not exists (
      select from public.payments where order_id = o.id and status = 'open' and expires_at > now()
    );

  return jsonb_build_object(
    'outboxDue', exists (select from public.outbox where due_at <= now()),
    'paymentsDue', exists (select from public.payments where check_at <= now()),
    'bulkDue', public.next_bulk_job() is not null
  );
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.sweep_uploads, public.run_housekeeping
from public, anon, authenticated;
grant execute on function
  public.sweep_uploads, public.run_housekeeping
to service_role;
