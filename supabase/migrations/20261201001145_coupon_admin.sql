-- The seller's coupons, and what each has brought in.

create function public.coupon_terms_json(p public.coupons) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(p) || jsonb_build_object(
    'amount', p.amount / 100.0,
    'minimum', p.minimum / 100.0,
    'category_name', (select name from public.categories where id = p.category_id),
    'script_ids', array(select script_id from public.coupon_scripts where coupon_id = p.id order by 1)
  );
$$;

create index on public.order_items (order_id) include (coupon_discount) where coupon_discount > 0;

-- By currency, and net of what went back: a refunded script's discount was not given after all.
create function public.coupon_results(p_coupon_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(r order by r.currency), '[]')
  from (
    select
      o.currency,
      sum(o.total - o.refunded - o.charged_back) / 100.0 as revenue,
      coalesce(sum(case
        when o.status = 'refunded' then 0
        when o.refunded > 0 then (select sum(coupon_discount) from public.unrefunded_items(o.id))
        else (select sum(coupon_discount) from public.order_items where order_id = o.id and coupon_discount > 0)
      end), 0) / 100.0 as discount
    from public.orders o where o.coupon_id = p_coupon_id and o.paid_at is not null
    group by o.currency
  ) r;
$$;

create function public.coupon_json(p public.coupons) returns jsonb
language sql stable set search_path = '' as $$
  select public.coupon_terms_json(p) || jsonb_build_object(
    'state', public.coupon_state(p),
    'uses', count(*) filter (where is_spent),
    'held', count(*) filter (where not is_spent),
    'results', public.coupon_results(p.id)
  )
  from public.coupon_uses(p.id);
$$;

create function public.list_coupons() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.coupon_json(c) order by created_at desc), '[]')
  from public.coupons c;
$$;

-- Saving confirms the amount and the minimum in the store's present currency.
create function public.save_coupon(p_fields jsonb, p_script_ids text[], p_id uuid default null)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.coupons := jsonb_populate_record(null::public.coupons, p_fields);
begin
  v.currency := public.confirm_currency(p_fields ->> 'expected_currency');
  if p_id is null then
    insert into public.coupons (
      code, percent, amount, minimum, currency, scope, category_id, starts_at, ends_at, max_uses,
      max_uses_per_buyer
    ) values (
      v.code, v.percent, v.amount, v.minimum, v.currency, v.scope, v.category_id, v.starts_at,
      v.ends_at, v.max_uses, v.max_uses_per_buyer
    ) returning * into v;
  else
    update public.coupons set (
      code, percent, amount, minimum, currency, scope, category_id, starts_at, ends_at, max_uses,
      max_uses_per_buyer, edited_at
    ) = (
      v.code, v.percent, v.amount, v.minimum, v.currency, v.scope, v.category_id, v.starts_at,
      v.ends_at, v.max_uses, v.max_uses_per_buyer, now()
    ) where id = p_id returning * into v;
    if not found then
      perform public.refuse('not_found', 'Coupon not found');
    end if;
  end if;

  delete from public.coupon_scripts where coupon_id = v.id;
  insert into public.coupon_scripts (coupon_id, script_id)
  select distinct v.id, unnest(p_script_ids);
  return public.coupon_json(v);
exception
  when unique_violation then
    perform public.refuse('name_taken', 'A coupon with that code already exists');
  when foreign_key_violation then
    perform public.refuse('invalid_input', 'A chosen script or category no longer exists');
end;
$$;

create function public.switch_coupon(p_id uuid, p_is_active boolean) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.coupons;
begin
  update public.coupons set is_active = p_is_active where id = p_id returning * into v;
  if not found then
    perform public.refuse('not_found', 'Coupon not found');
  end if;
  return public.coupon_json(v);
end;
$$;

create function public.delete_coupon(p_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  -- Waits for any order that is taking a use.
  perform from public.coupons where id = p_id for update;
  if not found then
    perform public.refuse('not_found', 'Coupon not found');
  elsif exists (select from public.coupon_uses(p_id)) then
    perform public.refuse('in_use', 'An order has used this coupon. Switch it off instead.');
  end if;
  delete from public.coupons where id = p_id;
end;
$$;

create function public.coupon_audit_fields(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select public.coupon_terms_json(c) - '{id, category_id, created_at, edited_at}'::text[]
  from public.coupons c where id = p_id;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.coupon_terms_json, public.coupon_results, public.coupon_json, public.list_coupons,
  public.save_coupon, public.switch_coupon, public.delete_coupon, public.coupon_audit_fields
from public, anon, authenticated;
grant execute on function
  public.coupon_terms_json, public.coupon_results, public.coupon_json, public.list_coupons,
  public.save_coupon, public.switch_coupon, public.delete_coupon, public.coupon_audit_fields
to service_role;
