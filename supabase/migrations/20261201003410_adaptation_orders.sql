-- Ordering an adaptation, and paying for it only once.

create function public.require_adaptable(p_user_id uuid, p_script_id text) returns void
language sql set search_path = '' as $$
  select public.refuse('not_owned', 'An adaptation needs an active licence for its script.')
  where not exists (
    select from public.licences
    where user_id = p_user_id and script_id = p_script_id and status = 'active'
  );
$$;

-- What pricing one needs, in one round trip.
create function public.read_adaptation_offer(p_user_id uuid, p_script_id text) returns jsonb
language sql set search_path = '' as $$
  select public.require_adaptable(p_user_id, p_script_id);
  select jsonb_build_object(
    'settings', public.read_settings(), 'price', public.adaptation_price(),
    'name', name, 'version', version
  )
  from public.scripts where id = p_script_id;
$$;

-- Takes the order and its one line as the server priced them, and {framework, framework_key, notes}.
-- Answers as `start_payment` does. An unpaid request for the same script and framework is reused
-- if its terms are the same; otherwise its payment is a rival, to be closed before it is dropped.
create function public.request_adaptation(p_order jsonb, p_items jsonb, p_request jsonb, p_way jsonb)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.orders := jsonb_populate_record(null::public.orders, p_order);
  v_request public.adaptations := jsonb_populate_record(null::public.adaptations, p_request);
  v_script_id text := p_items -> 0 ->> 'script_id';
  v_earlier public.adaptation_details;
  v_rivals jsonb;
  v_order_id uuid;
begin
  perform public.require_currency(v.currency);
  perform public.lock_buyer(v.user_id);
  perform public.require_adaptable(v.user_id, v_script_id);

  -- Such a refund may yet fail, which would leave two requests paid for.
  if exists (
    select from public.adaptation_details d, public.standing_refunds(d.order_id) r
    where d.user_id = v.user_id and d.script_id = v_script_id
      and d.framework_key = v_request.framework_key and r.status in ('sending', 'pending')
  ) then
    perform public.refuse('payment_pending',
      'The refund of your earlier request is still on its way. Ask again once it has arrived.');
  end if;

  select * into v_earlier from public.adaptation_details
  where user_id = v.user_id and script_id = v_script_id and framework_key = v_request.framework_key
    and state not in ('dropped', 'declined', 'refunded')
  order by state = 'awaiting_payment' limit 1;

  if v_earlier.state = 'payment_pending' then
    perform public.refuse('payment_pending',
      'Your earlier payment for this is still being processed. We will email you when it clears.');
  elsif v_earlier.state <> 'awaiting_payment' then
    perform public.refuse('already_owned',
      format('You have already ordered this script for %s.', v_earlier.framework));
  elsif exists (
    select from public.orders o where o.id = v_earlier.order_id and o.paid_at is null and (
      o.currency, o.subtotal, o.tax, o.billing_email, o.billing_name, o.billing_address,
      o.billing_country, o.vat_number, o.consent_text
    ) is not distinct from (
      v.currency, v.subtotal, v.tax, v.billing_email, v.billing_name, v.billing_address,
      v.billing_country, v.vat_number, v.consent_text
    )
  ) then
    update public.adaptations set notes = v_request.notes where id = v_earlier.id;
    return public.start_payment(v_earlier.order_id, p_way);
  elsif v_earlier.id is not null then
    select jsonb_agg(p) into v_rivals from public.payments p
    where order_id = v_earlier.order_id and status = 'open';
    if v_rivals is not null then
      return jsonb_build_object('rivals', v_rivals);
    end if;
    perform public.advance_order(v_earlier.order_id, 'abandoned');
  end if;

  v_order_id := public.insert_order(p_order, p_items, p_way);
  insert into public.adaptations (id, framework, framework_key, notes)
  select id, v_request.framework, v_request.framework_key, v_request.notes
  from public.order_items where order_id = v_order_id;
  return public.start_payment(v_order_id, p_way);
end;
$$;

-- An unpaid request can be resumed by several routes, and the licence may have ended meanwhile.
create function public.on_adaptation_payment() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.require_adaptable(o.user_id, i.script_id)
  from public.orders o join public.order_items i on i.order_id = o.id
  where o.id = new.order_id and i.kind = 'adaptation';
  return new;
end;
$$;

create trigger require_adaptable before insert on public.payments
for each row execute function public.on_adaptation_payment();

-- Money can still arrive for a request that was dropped and then made again.
create function public.is_adapted_already(p_id uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.adaptations_like(p_id) where state in ('waiting', 'delivered'));
$$;

create function public.announce_adaptation(p_order public.orders) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.enqueue('adaptation_requested', jsonb_build_object(
    'to', public.seller_address(), 'order_id', order_id, 'name', name, 'notes', notes
  ), user_id)
  from public.adaptation_details
  where order_id = p_order.id and state = 'waiting' and public.seller_address() is not null;
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.require_adaptable, public.read_adaptation_offer, public.request_adaptation,
  public.on_adaptation_payment, public.is_adapted_already, public.announce_adaptation
from public, anon, authenticated;
grant execute on function
  public.require_adaptable, public.read_adaptation_offer, public.request_adaptation,
  public.on_adaptation_payment, public.is_adapted_already, public.announce_adaptation
to service_role;
