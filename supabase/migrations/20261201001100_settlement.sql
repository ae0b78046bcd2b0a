-- The one place where an order becomes paid. The webhook and the return page both end here.

create table public.webhook_events (
  provider text not null,
  event_id text not null,
  type text not null,
  received_at timestamptz not null default now(),
  primary key (provider, event_id)
);

-- The caller holds the buyer's lock.
create function public.complete_order(p_order_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_order public.orders;
begin
  if not public.advance_order(p_order_id, 'paid') then
    return;
  end if;
  update public.orders set paid_at = now() where id = p_order_id returning * into v_order;
  if v_order.user_id is null then
    return;
  end if;

  insert into public.licences (user_id, script_id, order_item_id)
  select v_order.user_id, script_id, id from public.order_items where order_id = p_order_id
  on conflict do nothing;
  perform public.enqueue('receipt', public.order_json(p_order_id), v_order.user_id,
    'receipt:' || p_order_id);
end;
$$;

-- Records what the provider says of a payment: {paymentId, ref, status, amount, currency,
-- chargeRef}. Safe to repeat, and to call in any order. Returns the order, or null for a payment
-- that is not this store's.
create function public.settle_payment(p_report jsonb, p_event jsonb default null) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_payment public.payments;
  v_order public.orders;
  v_status text := p_report ->> 'status';
begin
  select o.* into v_order from public.orders o join public.payments p on p.order_id = o.id
  where p.id = (p_report ->> 'paymentId')::uuid
    and coalesce(p.provider_ref = p_report ->> 'ref', true);
  if not found then
    return null;
  end if;
  perform public.lock_buyer(v_order.user_id);
  select * into v_payment from public.payments where id = (p_report ->> 'paymentId')::uuid for update;

  if p_event is not null then
    insert into public.webhook_events (provider, event_id, type)
    values (v_payment.provider, p_event ->> 'id', p_event ->> 'type')
    on conflict do nothing;
  end if;

  if v_status in ('paid', 'pending') and (
    (p_report ->> 'amount')::integer is distinct from v_order.total
    or p_report ->> 'currency' is distinct from v_order.currency
  ) then
    v_status := 'mismatched';
  end if;

  -- Reports can overtake one another, so a payment only ever moves towards its end.
  if v_status = v_payment.status
    or v_status = 'open'
    or v_payment.status in ('paid', 'mismatched')
    or (v_payment.status = 'failed' and v_status <> 'paid') then
    return public.order_json(v_order.id);
  end if;

  update public.payments set
    status = v_status, provider_ref = p_report ->> 'ref', charge_ref = p_report ->> 'chargeRef'
  where id = v_payment.id;

  if v_status = 'paid' then
    perform public.complete_order(v_order.id);
  elsif v_status in ('pending', 'failed') then
    perform public.advance_order(v_order.id, v_status);
  else
    insert into public.order_events (order_id, event, detail)
    values (v_order.id, 'payment_' || v_status, p_report);
  end if;
  return public.order_json(v_order.id);
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.webhook_events enable row level security;
revoke all on public.webhook_events from public, anon, authenticated;
grant select, insert, update, delete on public.webhook_events to service_role;
revoke execute on function
  public.complete_order, public.settle_payment
from public, anon, authenticated;
grant execute on function public.complete_order, public.settle_payment to service_role;
