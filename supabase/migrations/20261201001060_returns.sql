-- Taking in what a provider says of a payment's refunds and disputes. Each caller holds the
-- order's lock, and reviews the order afterwards.

create function public.move_refund(p_refund public.refunds, p_status text) returns void
language plpgsql set search_path = '' as $$
declare
  v_order public.orders := (select o from public.orders o where id = p_refund.order_id);
  v_is_invoiced boolean := (select status = 'paid' from public.payments where id = p_refund.payment_id);
begin
  if p_refund.status = p_status then
    return;
  end if;
  update public.refunds set status = p_status where id = p_refund.id;
  perform public.note_order_event(v_order.id, 'refund_' || p_status,
    jsonb_build_object('amount', p_refund.amount, 'note', p_refund.failure));

  if p_status = 'succeeded' then
    if v_is_invoiced then
      perform public.issue_credit_note(v_order, p_refund);
    end if;
    perform public.enqueue('refund_made', jsonb_build_object(
      'order', public.order_json(v_order.id), 'refund_id', p_refund.id
    ), v_order.user_id) where v_order.billing_email is not null;
  elsif p_refund.status = 'succeeded' then
    perform public.reverse_credit_note(v_order, p_refund.id);
  end if;
  if p_status = 'failed' then
    perform public.raise_alert('refund_failed', coalesce(p_refund.failure, ''), v_order.id);
  end if;
end;
$$;

-- A refund made in a provider's dashboard names no script. It ends them all if it returns all
-- that is left, and one if it is the price of that one alone. Otherwise nothing is guessed.
create function public.items_meant_by(p_order_id uuid, p_amount integer) returns uuid[]
language sql stable set search_path = '' as $$
  select case
    when p_amount >= public.refundable_amount(o)
      then array(select id from public.unrefunded_items(o.id))
    when cardinality(priced.ids) = 1 then priced.ids
    else '{}'
  end
  from public.orders o, lateral (
    select array(select id from public.unrefunded_items(o.id) where net + tax = p_amount) as ids
  ) priced
  where o.id = p_order_id;
$$;

-- Takes {ref, refundId, amount, status}.
create function public.record_refund(p_payment public.payments, p_seen jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_refund public.refunds;
  v_amount integer := (p_seen ->> 'amount')::integer;
begin
  select * into v_refund from public.refunds where provider_ref = p_seen ->> 'ref';
  if not found then
    -- Without our id, the amount identifies one that we are sending: PayPal may leave the id out,
    -- and a seller who tires of waiting may make the same refund in the dashboard.
    update public.refunds set provider_ref = p_seen ->> 'ref' where id = (
      select id from public.refunds
      where payment_id = p_payment.id and provider_ref is null
        and coalesce(id::text = p_seen ->> 'refundId', status = 'sending' and amount = v_amount)
      order by created_at limit 1
    ) returning * into v_refund;
  end if;

  if v_refund.id is null then
    insert into public.refunds (order_id, payment_id, origin, status, amount, provider_ref, item_ids)
    values (p_payment.order_id, p_payment.id, 'provider', 'sending', v_amount, p_seen ->> 'ref',
      case when p_payment.status = 'paid'
        then public.items_meant_by(p_payment.order_id, v_amount) else '{}' end)
    returning * into v_refund;
    if p_payment.status = 'paid' and v_refund.item_ids = '{}' then
      perform public.raise_alert('unassigned_refund', '', p_payment.order_id);
    end if;
  end if;
  perform public.move_refund(v_refund, p_seen ->> 'status');
end;
$$;

-- Takes {ref, status, reason, amount, chargedBack, dueAt}.
create function public.record_dispute(p_payment public.payments, p_seen jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_before text := (select status from public.disputes where provider_ref = p_seen ->> 'ref');
  v_dispute public.disputes;
begin
  insert into public.disputes as d (
    order_id, provider, provider_ref, status, reason, amount, charged_back, due_at
  ) values (
    p_payment.order_id, p_payment.provider, p_seen ->> 'ref', p_seen ->> 'status',
    p_seen ->> 'reason', (p_seen ->> 'amount')::integer, (p_seen ->> 'chargedBack')::integer,
    (p_seen ->> 'dueAt')::timestamptz
  )
  on conflict (provider_ref) do update set
    status = excluded.status, amount = excluded.amount, charged_back = excluded.charged_back,
    due_at = coalesce(excluded.due_at, d.due_at)
  returning * into v_dispute;

  if v_dispute.status is distinct from v_before then
    perform public.note_order_event(v_dispute.order_id, 'dispute_' || v_dispute.status,
      jsonb_build_object('amount', v_dispute.amount));
    perform public.tell_seller('dispute_changed', o, to_jsonb(v_dispute))
    from public.orders o where id = v_dispute.order_id;
  end if;
end;
$$;

-- For a refund that the provider has refused outright. A request that led to it is open again.
create function public.fail_refund(p_id uuid, p_failure text) returns void
language plpgsql set search_path = '' as $$
declare
  v_refund public.refunds;
begin
  perform public.lock_order((select order_id from public.refunds where id = p_id));
  update public.refunds set failure = p_failure where id = p_id and status = 'sending'
  returning * into v_refund;
  if found then
    perform public.move_refund(v_refund, 'failed');
    update public.refund_requests set status = 'open'
    where refund_id = p_id and not exists (
      select from public.refund_requests where order_id = v_refund.order_id and status = 'open'
    );
  end if;
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.move_refund, public.items_meant_by, public.record_refund, public.record_dispute,
  public.fail_refund
from public, anon, authenticated;
grant execute on function
  public.move_refund, public.items_meant_by, public.record_refund, public.record_dispute,
  public.fail_refund
to service_role;
