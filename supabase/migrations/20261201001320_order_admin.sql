-- The seller's view of orders, and changes made to them by hand.

-- Takes {status, from, before, search, userId}, each optional, and gives ids, newest first.
-- Each call is planned afresh, so that a filter which is left out costs nothing. A search reads the
-- tables through, since an index of fragments would slow every checkout. `strpos` keeps `%` and `_` plain.
create function public.matching_orders(
  p_filters jsonb, p_before timestamptz default null, p_before_id uuid default null,
  p_limit integer default null
) returns uuid[]
language plpgsql stable set search_path = ''
set plan_cache_mode = force_custom_plan set jit = off set work_mem = '32MB' as $$
declare
  v_status text := p_filters ->> 'status';
  v_from timestamptz := p_filters ->> 'from';
  v_until timestamptz := p_filters ->> 'before';
  v_user_id uuid := p_filters ->> 'userId';
  v_term text := lower(p_filters ->> 'search');
  -- A shorter term, such as "ada", turns up by chance in one id in a hundred or so.
  v_could_be_id boolean := v_term ~ '^[0-9a-f-]{6,}$';
  v_could_be_reference boolean := v_term ~ '^[^@. ]{6,}$';
begin
  return array(
    select o.id from public.orders o
    where (v_status is null or o.status = v_status)
      and (v_from is null or o.created_at >= v_from)
      and (v_until is null or o.created_at < v_until)
      and (v_user_id is null or o.user_id = v_user_id)
      and (p_before is null or (o.created_at, o.id) < (p_before, p_before_id))
      and (
        v_term is null
        or strpos(o.billing_email, v_term) > 0
        or (v_could_be_id and strpos(o.id::text, v_term) > 0)
        or exists (select from public.profiles where id = o.user_id and strpos(email, v_term) > 0)
        or (v_could_be_reference and exists (
          select from public.payments where order_id = o.id and strpos(lowered_refs, v_term) > 0
        ))
      )
    order by o.created_at desc, o.id desc limit p_limit
  );
end;
$$;

create function public.order_summary_json(p_order public.orders) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(p_order) || jsonb_build_object(
    'user', public.buyer_json(p_order.user_id),
    'transaction_id', (
      select provider_ref from public.payments where order_id = p_order.id
      order by status = 'paid' desc, created_at desc limit 1
    )
  );
$$;

create function public.page_orders(p_filters jsonb, p_offset integer, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('total', cardinality(ids), 'orders', array(
    select public.order_summary_json(o) from public.orders o
    where o.id = any (ids[p_offset + 1:p_offset + p_limit]) order by o.created_at desc, o.id desc
  ))
  from public.matching_orders(p_filters) as ids;
$$;

create function public.set_order_status(p_order_id uuid, p_status text, p_actor text) returns void
language plpgsql set search_path = '' as $$
declare
  v_order public.orders := public.lock_order(p_order_id);
begin
  if v_order.status = p_status then
    return;
  end if;
  update public.orders set status = p_status, updated_at = now() where id = p_order_id;
  perform public.note_order_event(p_order_id, 'status_set', jsonb_build_object(
    'actor', p_actor, 'note', format('From %s to %s', v_order.status, p_status)
  ));
  perform public.review_licences(p_order_id);
end;
$$;

create function public.set_order_notes(p_order_id uuid, p_notes text) returns void
language sql set search_path = '' as $$
  update public.orders set notes = p_notes where id = p_order_id;
$$;

create function public.resend_receipt(p_order_id uuid, p_actor text) returns void
language plpgsql set search_path = '' as $$
declare
  v_order public.orders := public.lock_order(p_order_id);
begin
  if v_order.paid_at is null or v_order.billing_email is null then
    perform public.refuse('order_closed', 'Only a paid order with an email address has a receipt.');
  end if;
  perform public.send_receipt(p_order_id);
  perform public.note_order_event(p_order_id, 'receipt_resent', jsonb_build_object('actor', p_actor));
end;
$$;

create function public.payment_attention() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'refundRequests', coalesce((
      select jsonb_agg(
        to_jsonb(r) || jsonb_build_object('email', o.billing_email, 'currency', o.currency)
        order by r.created_at
      )
      from public.refund_requests r join public.orders o on o.id = r.order_id
      where r.status = 'open'
    ), '[]'),
    'disputes', coalesce((
      select jsonb_agg(
        to_jsonb(d) || jsonb_build_object('email', o.billing_email, 'currency', o.currency)
        order by d.due_at
      )
      from public.disputes d join public.orders o on o.id = d.order_id where d.status = 'open'
    ), '[]'),
    'alerts', coalesce((select jsonb_agg(a order by last_seen_at desc) from public.alerts a), '[]')
  );
$$;

create function public.dispute_evidence(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'settings', public.read_settings(),
    'dispute', to_jsonb(d),
    'order', public.admin_order_json(d.order_id),
    'downloads', coalesce((
      select jsonb_agg(jsonb_build_object(
        'name', i.name, 'version', r.version, 'ip_address', w.ip_address, 'created_at', w.created_at
      ) order by w.created_at)
      from public.order_items i
      join public.licences l on l.order_item_id = i.id
      join public.downloads w on w.licence_id = l.id
      join public.releases r on r.id = w.release_id
      where i.order_id = d.order_id
    ), '[]')
  )
  from public.disputes d where d.id = p_id;
$$;

create function public.note_evidence_staged(p_id uuid) returns void
language sql set search_path = '' as $$
  update public.disputes set evidence_staged_at = now() where id = p_id;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.matching_orders, public.order_summary_json, public.page_orders, public.set_order_status,
  public.set_order_notes, public.resend_receipt, public.payment_attention, public.dispute_evidence,
  public.note_evidence_staged
from public, anon, authenticated;
grant execute on function
  public.matching_orders, public.order_summary_json, public.page_orders, public.set_order_status,
  public.set_order_notes, public.resend_receipt, public.payment_attention, public.dispute_evidence,
  public.note_evidence_staged
to service_role;
