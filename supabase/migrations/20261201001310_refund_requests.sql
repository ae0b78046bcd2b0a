-- Asking for a refund, and deciding on one.

-- The lines that a refund would end: those named, or else all that are left.
create function public.require_refundable(p_order public.orders, p_item_ids uuid[]) returns uuid[]
language plpgsql set search_path = '' as $$
declare
  v_left uuid[] := array(select id from public.unrefunded_items(p_order.id));
  v_ids uuid[] := coalesce(p_item_ids, v_left);
begin
  if public.refundable_amount(p_order) = 0 then
    perform public.refuse('not_refundable', 'Nothing is left to refund on this order.');
  end if;
  if not v_ids <@ v_left then
    perform public.refuse('not_refundable',
      'That script is not part of this order, or has been refunded already.');
  end if;
  if not exists (select from public.order_items where id = any (v_ids) and net + tax > 0) then
    perform public.refuse('not_refundable', 'A free script has nothing to refund.');
  end if;
  return v_ids;
end;
$$;

create function public.request_refund(
  p_order_id uuid, p_reason text, p_message text, p_item_ids uuid[] default null
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_order public.orders := public.lock_order(p_order_id);
  v_request public.refund_requests;
begin
  insert into public.refund_requests (order_id, item_ids, reason, message)
  values (p_order_id, public.require_refundable(v_order, p_item_ids), p_reason, p_message)
  on conflict (order_id) where status = 'open' do nothing
  returning * into v_request;
  if not found then
    perform public.refuse('not_refundable', 'Your earlier request is still waiting for an answer.');
  end if;

  perform public.note_order_event(p_order_id, 'refund_requested');
  perform public.tell_seller('refund_requested', v_order, to_jsonb(v_request));
  return public.order_json(p_order_id);
end;
$$;

-- Returns {order, refundId}, with the refund still to be sent. It answers an open request for
-- those lines.
create function public.refund_order(p_order_id uuid, p_actor text, p_item_ids uuid[] default null)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_order public.orders := public.lock_order(p_order_id);
  v_ids uuid[] := public.require_refundable(v_order, p_item_ids);
  v_refund_id uuid := public.begin_refund(v_order, v_ids, 'seller');
begin
  update public.refund_requests set status = 'approved', refund_id = v_refund_id
  where order_id = p_order_id and status = 'open' and item_ids && v_ids;
  perform public.note_order_event(p_order_id, 'refund_sending', jsonb_build_object(
    'actor', p_actor, 'amount', (select amount from public.refunds where id = v_refund_id)
  ));
  return jsonb_build_object('order', public.order_json(p_order_id), 'refundId', v_refund_id);
end;
$$;

create function public.lock_open_request(p_id uuid) returns public.refund_requests
language plpgsql set search_path = '' as $$
declare
  v_request public.refund_requests;
begin
  perform public.lock_order(order_id) from public.refund_requests where id = p_id;
  select * into v_request from public.refund_requests where id = p_id;
  if not found then
    perform public.refuse('not_found', 'Refund request not found');
  elsif v_request.status <> 'open' then
    perform public.refuse('not_refundable', format('This request was already %s.', v_request.status));
  end if;
  return v_request;
end;
$$;

create function public.approve_refund_request(p_id uuid, p_actor text, p_item_ids uuid[] default null)
returns jsonb
language sql set search_path = '' as $$
  select public.refund_order(order_id, p_actor, coalesce(p_item_ids, item_ids))
  from public.lock_open_request(p_id);
$$;

-- Returns the order's id.
create function public.decline_refund_request(p_id uuid, p_actor text, p_response text) returns uuid
language plpgsql set search_path = '' as $$
declare
  v_order_id uuid := (public.lock_open_request(p_id)).order_id;
begin
  update public.refund_requests set status = 'declined', response = p_response where id = p_id;
  perform public.note_order_event(v_order_id, 'refund_declined', jsonb_build_object('actor', p_actor));
  perform public.enqueue('refund_declined', jsonb_build_object(
    'to', billing_email, 'order_id', id, 'response', p_response
  ), user_id)
  from public.orders where id = v_order_id and billing_email is not null;
  return v_order_id;
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.require_refundable, public.request_refund, public.refund_order, public.lock_open_request,
  public.approve_refund_request, public.decline_refund_request
from public, anon, authenticated;
grant execute on function
  public.require_refundable, public.request_refund, public.refund_order, public.lock_open_request,
  public.approve_refund_request, public.decline_refund_request
to service_role;
