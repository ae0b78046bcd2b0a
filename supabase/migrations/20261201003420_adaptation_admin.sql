-- The seller's queue of adaptations, and their answers.

create function public.admin_adaptation_json(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(d) || jsonb_build_object(
    'user', public.buyer_json(d.user_id),
    'is_refund_requested', exists (
      select from public.refund_requests where order_id = d.order_id and status = 'open'
    )
  )
  from public.adaptation_details d where id = p_id;
$$;

-- Takes `waiting`, which is worked through from its oldest, `delivered` or `closed`.
create function public.page_adaptations(p_queue text, p_offset integer, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  with matching as (
    select id, row_number() over (
      order by case when p_queue = 'waiting' then created_at end, created_at desc, id
    ) as place
    from public.adaptation_details
    where state = any (case p_queue when 'closed' then '{declined, refunded}' else array[p_queue] end)
      -- Spares working out the state of every one that was ever delivered.
      and (p_queue <> 'waiting' or (delivered_at is null and order_status = 'completed'))
  )
  select jsonb_build_object(
    'total', (select count(*) from matching),
    'adaptations', coalesce(jsonb_agg(public.admin_adaptation_json(id) order by place), '[]')
  )
  from matching where place > p_offset and place <= p_offset + p_limit;
$$;

create function public.lock_adaptation(p_id uuid) returns public.adaptation_details
language plpgsql set search_path = '' as $$
declare
  v public.adaptation_details;
begin
  perform public.lock_order(order_id) from public.order_items where id = p_id;
  select * into v from public.adaptation_details where id = p_id;
  if not found then
    perform public.refuse('not_found', 'Adaptation not found');
  elsif v.state in ('declined', 'refunded') then
    perform public.refuse('order_closed', format('This adaptation was already %s.', v.state));
  elsif v.state not in ('waiting', 'delivered') then
    perform public.refuse('order_closed', 'This adaptation has not been paid for.');
  elsif v.hold = 'disputed' then
    perform public.refuse('order_closed', 'Its payment is disputed. Wait until that is decided.');
  end if;
  return v;
end;
$$;

-- To the account's own address, since only that account can download the file.
create function public.tell_requester(p_kind text, p_adaptation public.adaptation_details, p_facts jsonb)
returns void
language sql set search_path = '' as $$
  select public.enqueue(p_kind, p_facts || jsonb_build_object(
    'to', email, 'order_id', p_adaptation.order_id, 'name', p_adaptation.name
  ), id)
  from public.profiles where id = p_adaptation.user_id;
$$;

-- A corrected file replaces the earlier one, and the time for a refund starts again with it.
create function public.deliver_adaptation(p_id uuid, p_upload_id uuid, p_message text, p_actor text)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.adaptation_details := public.lock_adaptation(p_id);
  v_upload public.uploads;
begin
  if v.hold = 'no_licence' then
    perform public.refuse('order_closed',
      'The buyer has no active licence for this script, so they could not download it.');
  end if;
  v_upload := public.consume_upload(p_upload_id);

  update public.adaptations set
    file_key = v_upload.stored_key, file_name = v_upload.file_name, file_size = v_upload.file_size,
    message = p_message, decline_reason = null
  where id = p_id;
  update public.order_items set delivered_at = now() where id = p_id;
  -- Later, so that a download which has begun can finish.
  perform public.discard_files('files', array_remove(array[v.file_key], null), interval '1 hour');
  perform public.note_order_event(v.order_id, 'adaptation_delivered', jsonb_build_object('actor', p_actor));
  perform public.tell_requester('adaptation_delivered', v,
    jsonb_build_object('message', p_message, 'is_corrected', v.state = 'delivered'));
  return public.admin_adaptation_json(p_id);
end;
$$;

-- Returns what `refund_order` does, or null if there is nothing to refund.
create function public.decline_adaptation(p_id uuid, p_reason text, p_actor text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.adaptation_details := public.lock_adaptation(p_id);
  v_is_paid boolean := (select public.refundable_amount(o) > 0 from public.orders o where id = v.order_id);
begin
  if v.state = 'delivered' then
    perform public.refuse('order_closed', 'This adaptation has been delivered. Refund its order instead.');
  end if;

  update public.adaptations set decline_reason = p_reason where id = p_id;
  perform public.note_order_event(v.order_id, 'adaptation_declined', jsonb_build_object('actor', p_actor));
  perform public.tell_requester('adaptation_declined', v,
    jsonb_build_object('reason', p_reason, 'is_paid', v_is_paid));
  return case when v_is_paid then public.refund_order(v.order_id, p_actor) end;
end;
$$;

-- Without an id, the setting. Nothing that a person wrote goes into the audit log.
create function public.adaptation_audit_fields(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select case when p_id is null then (
    select jsonb_build_object('enabled', is_enabled, 'price', price / 100.0, 'currency', currency)
    from public.adaptation_settings
  ) else (
    select jsonb_build_object('state', state, 'file_size', file_size, 'delivered_at', delivered_at)
    from public.adaptation_details where id = p_id
  ) end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.admin_adaptation_json, public.page_adaptations, public.lock_adaptation,
  public.tell_requester, public.deliver_adaptation, public.decline_adaptation,
  public.adaptation_audit_fields
from public, anon, authenticated;
grant execute on function
  public.admin_adaptation_json, public.page_adaptations, public.lock_adaptation,
  public.tell_requester, public.deliver_adaptation, public.decline_adaptation,
  public.adaptation_audit_fields
to service_role;
