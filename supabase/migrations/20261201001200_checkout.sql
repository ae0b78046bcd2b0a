-- From a cart to an order with one open payment.

-- What pricing a cart needs, in one round trip.
create function public.read_offers(
  p_script_ids text[], p_user_id uuid default null, p_key text default null,
  p_coupon jsonb default null
) returns jsonb
language plpgsql set search_path = '' as $$
begin
  return jsonb_build_object(
    'settings', public.read_settings(),
    'scripts', coalesce((
      select jsonb_agg(public.script_summary_json(s) || jsonb_build_object('owned', exists (
        select from public.licences l
        where l.user_id = p_user_id and l.script_id = s.id and l.status <> 'revoked'
      )))
      from public.scripts s where s.id = any (p_script_ids) and s.is_listed
    ), '[]'),
    'bundles', public.bundle_offers(p_script_ids, p_user_id),
    'coupon', case when p_coupon is not null then
      public.offer_coupon(p_coupon, p_script_ids, p_user_id) end,
    'earlierOrder', (
      select public.order_json(order_id) from public.checkout_keys
      where user_id = p_user_id and key = p_key
    )
  );
end;
$$;

-- The caller holds the buyer's lock.
create function public.require_purchasable(p_user_id uuid, p_script_ids text[]) returns void
language plpgsql set search_path = '' as $$
begin
  if exists (
    select from public.licences
    where user_id = p_user_id and script_id = any (p_script_ids) and status <> 'revoked'
  ) then
    perform public.refuse('already_owned', 'You already own some scripts in your cart.');
  end if;

  if exists (
    select from public.orders o join public.order_items i on i.order_id = o.id
    where o.user_id = p_user_id and o.status = 'pending'
      and i.kind = 'script' and i.script_id = any (p_script_ids)
  ) then
    perform public.refuse('payment_pending',
      'Your earlier payment for this is still being processed. We will email you when it clears.');
  end if;

  if cardinality(p_script_ids) > (
    select count(*) from public.scripts where id = any (p_script_ids) and status = 'active'
  ) then
    perform public.refuse('not_for_sale', 'A script in this order is no longer for sale.');
  end if;
end;
$$;

-- An order keeps the prices at which it was placed, but is not offered them again for ever.
create function public.why_prices_lapsed(p_order public.orders) returns text
language sql stable set search_path = '' as $$
  select case
    when p_order.created_at < now() - interval '7 days'
      then 'This order is more than seven days old. Please order again at the present prices.'
    when p_order.created_at < (select edited_at from public.coupons where id = p_order.coupon_id)
      then 'The coupon has changed since this order was placed. Please check out again.'
  end;
$$;

-- `p_way` is {provider, flow, seconds}: how the buyer will pay, and how long they have.
-- Leaves the order with one usable payment and returns {order}. If the buyer could still pay for
-- any of its scripts elsewhere, it returns those payments as {rivals} instead: the caller closes
-- them at the provider and asks again. That is how two tabs cannot both be charged.
create function public.start_payment(p_order_id uuid, p_way jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_order public.orders;
  v_script_ids text[] := array(
    select script_id from public.order_items where order_id = p_order_id and kind = 'script'
  );
  v_provider text := p_way ->> 'provider';
  v_overlapping uuid[];
  v_rivals jsonb;
begin
  perform public.lock_buyer((select user_id from public.orders where id = p_order_id));
  select * into v_order from public.orders where id = p_order_id;
  if v_order.status <> 'uncompleted' or v_order.paid_at is not null then
    return jsonb_build_object('order', public.order_json(p_order_id));
  end if;
  perform public.require_purchasable(v_order.user_id, v_script_ids);

  v_overlapping := public.orders_sharing_coupon(v_order) || array(
    select distinct o.id from public.orders o join public.order_items i on i.order_id = o.id
    where o.user_id = v_order.user_id and o.status = 'uncompleted'
      and (o.id = p_order_id or (i.kind = 'script' and i.script_id = any (v_script_ids)))
  );
  -- The order's own payment is kept while the buyer has time to use it. One that never reached
  -- the provider is kept only briefly, as the provider replays a failure under the same key.
  select jsonb_agg(p) into v_rivals from public.payments p
  where p.order_id = any (v_overlapping) and p.status = 'open' and not (
    p.order_id = p_order_id and p.provider = v_provider and p.flow = p_way ->> 'flow'
    and p.expires_at > now() + interval '10 minutes'
    and (p.provider_ref is not null or p.created_at > now() - interval '1 minute')
  );

  -- A new payment needs prices that still hold, and takes a use of the coupon. Either refusal
  -- comes before any rival is closed.
  if not exists (
    select from public.payments p
    where order_id = p_order_id and status = 'open'
      and not coalesce(v_rivals @> jsonb_build_array(jsonb_build_object('id', p.id)), false)
  ) then
    perform public.require_coupon_use(v_order.coupon_id, v_order.user_id,
      ' To buy without it, check out again from your cart.') where v_order.coupon_code is not null;
    perform public.refuse('price_changed', reason)
    from public.why_prices_lapsed(v_order) as reason where reason is not null;
  end if;
  if v_rivals is not null then
    return jsonb_build_object('rivals', v_rivals);
  end if;

  perform public.advance_order(id, 'abandoned') from unnest(v_overlapping) as id
  where id <> p_order_id;

  if v_order.total = 0 then
    perform public.complete_order(p_order_id);
  else
    update public.orders set payment_method = v_provider, updated_at = now() where id = p_order_id;
    insert into public.payments (order_id, provider, flow, expires_at)
    values (p_order_id, v_provider, p_way ->> 'flow',
      now() + make_interval(secs => (p_way ->> 'seconds')::integer))
    on conflict (order_id) where status = 'open' do nothing;
  end if;
  return jsonb_build_object('order', public.order_json(p_order_id));
end;
$$;

-- Waits for a change of currency that is under way, and holds the next one off.
create function public.require_currency(p_currency text) returns void
language plpgsql set search_path = '' as $$
begin
  if (select currency from public.settings for share) <> p_currency then
    perform public.refuse('price_changed', 'The prices have just changed. Please check your cart.');
  end if;
end;
$$;

create function public.insert_order(p_order jsonb, p_items jsonb, p_way jsonb) returns uuid
language plpgsql set search_path = '' as $$
declare
  v public.orders := jsonb_populate_record(null::public.orders, p_order);
  v_order_id uuid;
begin
  insert into public.orders (
    user_id, payment_method, currency, subtotal, tax, total, tax_rate, tax_included,
    reverse_charge, billing_email, billing_name, billing_address, billing_country, vat_number,
    vat_check, ip_address, ip_country, coupon_id, coupon_code, consent_text, consented_at
  ) values (
    v.user_id, case when v.total = 0 then 'free' else p_way ->> 'provider' end, v.currency,
    v.subtotal, v.tax, v.total, v.tax_rate, v.tax_included, v.reverse_charge, v.billing_email,
    v.billing_name, v.billing_address, v.billing_country, v.vat_number, v.vat_check, v.ip_address,
    v.ip_country, v.coupon_id, v.coupon_code, v.consent_text,
    case when v.consent_text is not null then now() end
  ) returning id into v_order_id;

  insert into public.order_items (
    order_id, position, kind, script_id, name, version, price, bundle_id, bundle_name,
    bundle_discount, coupon_discount, net, tax
  )
  select
    v_order_id, position, kind, script_id, name, version, price, bundle_id, bundle_name,
    bundle_discount, coupon_discount, net, tax
  from jsonb_populate_recordset(null::public.order_items, p_items);
  perform public.note_order_event(v_order_id, 'created');
  return v_order_id;
end;
$$;

-- Takes the order as the server priced it. An unpaid one with the same lines and billing details
-- is reused.
create function public.place_order(p_order jsonb, p_items jsonb, p_way jsonb, p_key text default null)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.orders := jsonb_populate_record(null::public.orders, p_order);
  v_order_id uuid;
begin
  perform public.require_currency(v.currency);
  perform public.lock_buyer(v.user_id);
  select order_id into v_order_id from public.checkout_keys where user_id = v.user_id and key = p_key;

  if v_order_id is null then
    select o.id into v_order_id from public.orders o
    where o.user_id = v.user_id and o.status = 'uncompleted' and o.paid_at is null
      and public.why_prices_lapsed(o) is null
      and (
        o.currency, o.subtotal, o.tax, o.billing_email, o.billing_name, o.billing_address,
        o.billing_country, o.vat_number, o.consent_text, o.coupon_id
      ) is not distinct from (
        v.currency, v.subtotal, v.tax, v.billing_email, v.billing_name, v.billing_address,
        v.billing_country, v.vat_number, v.consent_text, v.coupon_id
      )
      and array(
        select (kind, script_id, price, bundle_id, coupon_discount)::text
        from public.order_items where order_id = o.id order by 1
      ) = array(
        select (kind, script_id, price, bundle_id, coupon_discount)::text
        from jsonb_populate_recordset(null::public.order_items, p_items) order by 1
      )
    limit 1;
  end if;

  if v_order_id is null then
    perform public.require_coupon_use(v.coupon_id, v.user_id) where v.coupon_id is not null;
    v_order_id := public.insert_order(p_order, p_items, p_way);
  end if;

  if p_key is not null then
    insert into public.checkout_keys (user_id, key, order_id) values (v.user_id, p_key, v_order_id)
    on conflict do nothing;
  end if;
  return public.start_payment(v_order_id, p_way);
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.read_offers, public.require_purchasable, public.start_payment, public.require_currency,
  public.why_prices_lapsed, public.insert_order, public.place_order
from public, anon, authenticated;
grant execute on function
  public.read_offers, public.require_purchasable, public.start_payment, public.require_currency,
  public.why_prices_lapsed, public.insert_order, public.place_order
to service_role;
