-- The one place where an order becomes paid. The webhook, the return page and the scheduled
-- reconciliation all end here, with the provider's whole account of one payment.

create table public.webhook_events (
  id uuid primary key default gen_random_uuid(),
  provider text not null,
  event_id text not null,
  type text not null,
  payment_id uuid not null references public.payments (id) on delete cascade,
  -- Why the last attempt to act on it failed, if it did.
  failure text,
  received_at timestamptz not null default now(),
  unique (provider, event_id)
);

create index on public.webhook_events (payment_id);
create index on public.webhook_events (received_at desc);

-- Reports can repeat and overtake one another, so a payment only ever moves towards its end.
create function public.next_payment_status(p_payment public.payments, p_report jsonb) returns text
language sql stable set search_path = '' as $$
  select case
    when p_payment.status in ('paid', 'surplus', 'mismatched') or seen.status = 'open'
      or (p_payment.status in ('failed', 'pending') and seen.status = 'expired')
      or (p_payment.status = 'failed' and seen.status = 'pending')
      then p_payment.status
    when seen.status in ('paid', 'pending') and (
      (p_report ->> 'amount')::integer is distinct from o.total
      or p_report ->> 'currency' is distinct from o.currency
    ) then 'mismatched'
    when seen.status = 'paid' and o.paid_at is not null then 'surplus'
    else seen.status
  end
  from public.orders o, lateral (select p_report ->> 'status' as status) seen
  where o.id = p_payment.order_id;
$$;

-- What follows from a payment's having just reached its status.
create function public.act_on_payment(p_payment public.payments, p_report jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_order_id uuid := p_payment.order_id;
begin
  case p_payment.status
    when 'paid' then
      update public.orders
      set payment_method = p_payment.provider, payment_country = p_report ->> 'country'
      where id = v_order_id;
      perform public.complete_order(v_order_id);
    when 'surplus' then
      insert into public.refunds (order_id, payment_id, origin, status, item_ids, amount)
      values (v_order_id, p_payment.id, 'duplicate', 'sending', '{}',
        (p_report ->> 'amount')::integer);
      perform public.raise_alert('paid_twice', '', v_order_id);
    when 'pending', 'failed' then
      perform public.advance_order(v_order_id, p_payment.status);
    when 'mismatched' then
      perform public.note_order_event(v_order_id, 'payment_mismatched');
      perform public.raise_alert('payment_mismatch', p_payment.provider_ref, v_order_id);
    when 'expired' then
      perform public.note_order_event(v_order_id, 'payment_expired');
  end case;
end;
$$;

-- Often while a payment is young or unsettled; then every three days while it can be disputed.
create function public.next_check(p_payment public.payments, p_just_moved boolean)
returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return (
    select now() + case
      when p_payment.status = 'open' then interval '4 minutes'
      when exists (select from public.refunds where payment_id = p_payment.id and status = 'sending')
        then interval '1 minute'
      -- A capture may have been on its way when the payment was closed.
      when p_payment.status = 'pending' or (p_payment.status = 'expired' and p_just_moved)
        then interval '1 hour'
      when p_payment.status in ('paid', 'surplus') and (
        age < interval '180 days'
        or exists (select from public.disputes where order_id = p_payment.order_id and status = 'open')
      ) then least(greatest(age, interval '1 hour'), interval '3 days')
    end
    from (select now() - p_payment.created_at as age) payment
  );
end;
$$;

-- Takes {paymentId, status, amount, currency, chargeRef, country, refunds, disputes, isPartial,
-- observedAt}, and returns the order. Safe to repeat, and to call in any order.
create function public.settle_payment(p_report jsonb, p_event jsonb default null) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_payment public.payments;
  v_order public.orders;
  v_status text;
  v_moved boolean;
  v_was_returned boolean;
  v_is_partial boolean := p_report ? 'isPartial';
  v_has_no_returns boolean := coalesce(p_report -> 'refunds', '[]') = '[]'
    and coalesce(p_report -> 'disputes', '[]') = '[]';
  v_observed_at timestamptz := (p_report ->> 'observedAt')::timestamptz;
begin
  select * into strict v_payment from public.payments where id = (p_report ->> 'paymentId')::uuid;
  v_order := public.lock_order(v_payment.order_id);
  select * into v_payment from public.payments where id = v_payment.id for no key update;

  if p_event is not null then
    insert into public.webhook_events (provider, event_id, type, payment_id)
    values (v_payment.provider, p_event ->> 'id', p_event ->> 'type', v_payment.id)
    on conflict (provider, event_id) do update set failure = null;
  end if;

  v_status := public.next_payment_status(v_payment, p_report);
  v_moved := v_status <> v_payment.status;
  if v_moved then
    update public.payments set status = v_status, charge_ref = p_report ->> 'chargeRef'
    where id = v_payment.id returning * into v_payment;
    perform public.act_on_payment(v_payment, p_report);
  end if;

  if v_is_partial then
    perform public.raise_alert('unreadable_returns', v_payment.provider, v_order.id);
    update public.payments set check_at = now() + interval '14 minutes' where id = v_payment.id;
    return public.order_json(v_order.id);
  end if;

  -- Refunds and disputes can go back and forth, so there the latest look wins. An order that was
  -- completed just now, and has neither, needs no second review.
  if v_status in ('paid', 'surplus') and p_report ->> 'status' = 'paid'
    and not (v_moved and v_status = 'paid' and v_has_no_returns)
    and coalesce(v_observed_at >= v_payment.observed_at, true) then
    delete from public.alerts where order_id = v_order.id and kind = 'unreadable_returns';
    v_was_returned := public.is_returned(v_order);
    -- A reversal stands in for a dispute only until the provider explains it, or undoes it.
    delete from public.disputes
    where order_id = v_order.id and provider_ref = 'reversal of ' || v_payment.charge_ref
      and not p_report -> 'disputes' @> jsonb_build_array(jsonb_build_object('ref', provider_ref));
    perform public.record_refund(v_payment, seen)
    from jsonb_array_elements(p_report -> 'refunds') seen;
    perform public.record_dispute(v_payment, seen)
    from jsonb_array_elements(p_report -> 'disputes') seen where v_status = 'paid';
    perform public.review_order(v_order.id, v_was_returned);
  end if;

  update public.payments p
  set observed_at = greatest(observed_at, v_observed_at), check_at = public.next_check(p, v_moved)
  where id = v_payment.id;
  return public.order_json(v_order.id);
end;
$$;

-- Takes the reference of the checkout or of the charge, whichever an event names.
create function public.find_payment(p_provider text, p_ref text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(p) from public.payments p
  where provider = p_provider and (provider_ref = p_ref or charge_ref = p_ref);
$$;

-- Pushing `check_at` on is the lease: if the worker dies, the payment comes due again by itself.
create function public.claim_payments(p_limit integer) returns jsonb
language sql set search_path = '' as $$
  with due as materialized (
    select id from public.payments where check_at <= now()
    order by status in ('open', 'pending') desc, check_at limit p_limit for no key update skip locked
  ), claimed as (
    update public.payments p set check_at = now() + interval '14 minutes'
    from due where p.id = due.id returning p.*
  )
  select coalesce(jsonb_agg(claimed), '[]') from claimed;
$$;

-- Access: the API alone, never a browser role.
alter table public.webhook_events enable row level security;
revoke all on
  public.webhook_events
from public, anon, authenticated;
grant select, insert, update, delete on
  public.webhook_events
to service_role;
revoke execute on function
  public.next_payment_status, public.act_on_payment, public.next_check, public.settle_payment,
  public.find_payment, public.claim_payments
from public, anon, authenticated;
grant execute on function
  public.next_payment_status, public.act_on_payment, public.next_check, public.settle_payment,
  public.find_payment, public.claim_payments
to service_role;
