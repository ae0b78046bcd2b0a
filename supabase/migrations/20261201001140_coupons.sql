-- Coupons, and who may still use one.

create table public.coupons (
  id uuid primary key default gen_random_uuid(),
  code text not null unique check (code ~ '^[A-Z0-9_-]+$'),
  percent integer check (percent between 1 and 100),
  amount public.cents check (amount > 0),
  minimum public.cents not null,
  -- The currency of the amount and the minimum. In another one they would be worth something else.
  currency public.currency_code not null,
  -- Said outright, so that a coupon whose category or scripts are deleted covers nothing.
  scope text not null check (scope in ('store', 'category', 'scripts')),
  category_id uuid references public.categories (id) on delete set null,
  starts_at timestamptz,
  ends_at timestamptz check (ends_at > starts_at),
  max_uses integer check (max_uses > 0),
  max_uses_per_buyer integer check (max_uses_per_buyer > 0),
  is_active boolean not null default true,
  created_at timestamptz not null default clock_timestamp(),
  edited_at timestamptz,
  check (num_nonnulls(percent, amount) = 1)
);

create index on public.coupons (category_id);

create table public.coupon_scripts (
  coupon_id uuid not null references public.coupons (id) on delete cascade,
  script_id text not null references public.scripts (id) on delete cascade,
  primary key (coupon_id, script_id)
);

create index on public.coupon_scripts (script_id);

alter table public.orders add column coupon_id uuid references public.coupons (id) on delete set null;
create index on public.orders (coupon_id, user_id);

-- Uses are counted from the orders, so there is no counter to put right: an order holds one while
-- its payment is open. The clock alone ends no hold, as only the provider knows if it was paid.
create function public.coupon_uses(p_coupon_id uuid)
returns table (order_id uuid, user_id uuid, is_spent boolean)
language sql stable set search_path = '' as $$
  select o.id, o.user_id, use.is_spent
  from public.orders o,
    lateral (select o.paid_at is not null or o.status in ('pending', 'completed') as is_spent) use
  where o.coupon_id = p_coupon_id and (use.is_spent or exists (
    select from public.payments where order_id = o.id and status = 'open'
  ));
$$;

-- A buyer's own holds are left out, since their next checkout closes those payments.
create function public.coupon_state(p public.coupons, p_user_id uuid default null) returns text
language sql stable set search_path = '' as $$
  select case
    when p.id is null then 'unknown'
    when not p.is_active then 'off'
    when p.ends_at <= now() then 'expired'
    when (p.amount is not null or p.minimum > 0)
      and p.currency <> (select currency from public.settings) then 'other_currency'
    when p.starts_at > now() then 'scheduled'
    when p.max_uses_per_buyer is not null and p.max_uses_per_buyer <= (
      select count(*) from public.coupon_uses(p.id) where is_spent and user_id = p_user_id
    ) then 'already_used'
    when p.max_uses is null then 'active'
    else (
      select case
        when count(*) filter (where is_spent) >= p.max_uses then 'used_up'
        when count(*) >= p.max_uses then 'held'
        else 'active'
      end
      from public.coupon_uses(p.id) where is_spent or not coalesce(user_id = p_user_id, false)
    )
  end;
$$;

-- Why this buyer cannot use the coupon now, as {code, message}, or null if they can.
create function public.coupon_refusal(p public.coupons, p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('code', code, 'message', message)
  from public.coupon_state(p, p_user_id) as state
  join (values
    ('unknown', 'coupon_unknown', 'There is no coupon with that code.'),
    ('off', 'coupon_expired', 'This coupon is no longer offered.'),
    ('expired', 'coupon_expired', 'This coupon has expired.'),
    ('other_currency', 'coupon_not_applicable', format(
      'This coupon is for prices in %s, which the store no longer uses.', p.currency)),
    ('scheduled', 'coupon_not_started', format('This coupon is not valid until %s UTC.',
      to_char(p.starts_at at time zone 'UTC', 'Mon FMDD, YYYY, HH24:MI'))),
    ('already_used', 'coupon_already_used', 'You have already used this coupon.'),
    ('held', 'coupon_used_up',
      'Other buyers are checking out with all that is left of this coupon. It may come free later.'),
    ('used_up', 'coupon_used_up', 'This coupon has been used up.')
  ) as refusals (state, code, message) using (state);
$$;

-- Takes {code, limits}, and returns {terms} for these scripts or {refusal}. A try is counted before
-- the look, and taken back in the same transaction if the code exists. So parallel guesses cannot
-- slip through, and any number of shoppers on one network can use a real code at once.
create function public.offer_coupon(p_try jsonb, p_script_ids text[], p_user_id uuid) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.coupons;
  v_refusal jsonb;
begin
  if public.take_rate_limits(p_try -> 'limits') > 0 then
    return jsonb_build_object('refusal', jsonb_build_object(
      'code', 'rate_limited', 'message', 'Too many codes were tried. Please wait a few minutes.'
    ));
  end if;
  select * into v from public.coupons where code = p_try ->> 'code';
  if found then
    perform public.return_rate_limits(array(
      select counter ->> 'key' from jsonb_array_elements(p_try -> 'limits') counter
    ));
  end if;

  v_refusal := public.coupon_refusal(v, p_user_id);
  if v_refusal is not null then
    return jsonb_build_object('refusal', v_refusal);
  end if;
  return jsonb_build_object('terms', to_jsonb(v) || jsonb_build_object('script_ids', case v.scope
    when 'category' then array(
      select script_id from public.script_categories
      where category_id = v.category_id and script_id = any (p_script_ids)
    )
    when 'scripts' then array(
      select script_id from public.coupon_scripts
      where coupon_id = v.id and script_id = any (p_script_ids)
    )
  end));
end;
$$;

-- Buyers queue on the coupon's row, and keep it until their payment is written. Each therefore
-- counts the use that the one before took. The caller holds the buyer's lock.
create function public.require_coupon_use(p_coupon_id uuid, p_user_id uuid, p_advice text default '')
returns void
language plpgsql set search_path = '' as $$
declare
  v public.coupons;
  v_refusal jsonb;
begin
  select * into v from public.coupons where id = p_coupon_id for no key update;
  v_refusal := public.coupon_refusal(v, p_user_id);
  if v_refusal is not null then
    perform public.refuse(v_refusal ->> 'code', (v_refusal ->> 'message') || p_advice);
  end if;
end;
$$;

-- The buyer's other checkouts with a limited coupon. Paying them all would pass the limit.
create function public.orders_sharing_coupon(p_order public.orders) returns uuid[]
language plpgsql stable set search_path = '' as $$
begin
  if p_order.coupon_id is null then return '{}'; end if;
  return array(
    select o.id from public.orders o join public.coupons c on c.id = o.coupon_id
    where c.id = p_order.coupon_id and o.user_id = p_order.user_id
      and num_nonnulls(c.max_uses, c.max_uses_per_buyer) > 0
      and exists (select from public.payments where order_id = o.id and status = 'open')
  );
end;
$$;

-- Money that arrives for a closed payment is delivered for, whatever has become of its use.
create function public.on_coupon_spent() returns trigger
language plpgsql set search_path = '' as $$
declare
  v public.coupons;
begin
  select * into v from public.coupons
  where id = new.coupon_id and num_nonnulls(max_uses, max_uses_per_buyer) > 0 for no key update;
  if found and (
    select count(*) > v.max_uses
      or count(*) filter (where user_id = new.user_id) > v.max_uses_per_buyer
    from public.coupon_uses(v.id) where is_spent
  ) then
    perform public.raise_alert('coupon_overused', v.code, new.id);
  end if;
  return null;
end;
$$;

create trigger watch_coupon_limits after update of paid_at on public.orders
for each row when (new.coupon_id is not null and old.paid_at is null and new.paid_at is not null)
execute function public.on_coupon_spent();

-- Access: the API alone, never a browser role.
alter table public.coupons enable row level security;
alter table public.coupon_scripts enable row level security;
revoke all on
  public.coupons, public.coupon_scripts
from public, anon, authenticated;
grant select, insert, update, delete on
  public.coupons, public.coupon_scripts
to service_role;
revoke execute on function
  public.coupon_uses, public.coupon_state, public.coupon_refusal, public.offer_coupon,
  public.require_coupon_use, public.orders_sharing_coupon, public.on_coupon_spent
from public, anon, authenticated;
grant execute on function
  public.coupon_uses, public.coupon_state, public.coupon_refusal, public.offer_coupon,
  public.require_coupon_use, public.orders_sharing_coupon, public.on_coupon_spent
to service_role;
