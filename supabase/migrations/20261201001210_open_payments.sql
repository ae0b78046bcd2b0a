-- A payment between being written here and being made, or given up.

-- Returns false if the payment was given up on meanwhile: its page must then not be handed out.
create function public.note_payment_opened(p_payment_id uuid, p_provider_ref text, p_entry text)
returns boolean
language sql set search_path = '' as $$
  update public.payments set provider_ref = p_provider_ref, entry = p_entry where id = p_payment_id
  returning status = 'open';
$$;

-- Nobody has seen the page of a payment that has no reference yet, so nobody can pay it.
create function public.drop_unopened_payment(p_payment_id uuid) returns void
language sql set search_path = '' as $$
  update public.payments set status = 'expired', check_at = null
  where id = p_payment_id and status = 'open' and provider_ref is null;
$$;

-- Returns the orders' open payments, to be closed at their providers. Any that the caller does not
-- get to are due for the next reconciliation, and meanwhile none is captured.
create function public.lapse_payments(p_order_ids uuid[]) returns jsonb
language sql set search_path = '' as $$
  with lapsed as (
    update public.payments set expires_at = now() - interval '1 second', check_at = now()
    where status = 'open' and order_id = any (p_order_ids) returning *
  )
  select coalesce(jsonb_agg(lapsed), '[]') from lapsed;
$$;

-- Gives {order, settings}, since asking the provider may need the keys in the settings.
-- Null for another buyer's payment too, which the seller is told of.
create function public.read_order_by_payment(p_user_id uuid, p_provider_ref text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_order public.orders;
begin
  select o.* into v_order from public.payments p join public.orders o on o.id = p.order_id
  where p.provider_ref = p_provider_ref;
  if found and v_order.user_id is distinct from p_user_id then
    perform public.raise_alert('foreign_payment', 'User ' || p_user_id, v_order.id);
    return null;
  end if;
  return case when found then
    jsonb_build_object('order', public.order_json(v_order.id), 'settings', public.read_settings())
  end;
end;
$$;

-- Does nothing if the buyer has since begun another payment for the order.
create function public.abandon_order(p_order_id uuid) returns void
language sql set search_path = '' as $$
  select public.lock_order(p_order_id);
  select public.advance_order(p_order_id, 'abandoned')
  where not exists (select from public.payments where order_id = p_order_id and status = 'open');
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.note_payment_opened, public.drop_unopened_payment, public.lapse_payments,
  public.read_order_by_payment, public.abandon_order
from public, anon, authenticated;
grant execute on function
  public.note_payment_opened, public.drop_unopened_payment, public.lapse_payments,
  public.read_order_by_payment, public.abandon_order
to service_role;
