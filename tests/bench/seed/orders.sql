-- Orders with their lines and payments: 85% are paid, 12% have a coupon and 1% an erased buyer.

insert into coupons (id, code, percent, minimum, currency, scope)
select pg_temp.id('coupon', n), 'SEASON' || n, 10, 0, 'USD', 'store' from generate_series(1, 24) n
on conflict do nothing;

create temp table on_sale as
select row_number() over (order by md5(id)) - 1 as place, id, name, version, price
from scripts where status = 'active' and price > 0;

create temp table drafts as
select
  n, pg_temp.id('order', n) as id, pg_temp.moment(share) as created_at,
  case when n % 100 <> 0 then u.id end as user_id, u.email, u.country, u.ip_address,
  u.first_name || ' ' || u.last_name as name,
  case
    when luck < 0.81 then 'completed'
    when luck < 0.84 then 'refunded'
    when luck < 0.845 then 'partly refunded'
    when luck < 0.85 then 'charged back'
    when luck < 0.88 then 'failed'
    when luck < 0.8805 then 'pending'
    else 'canceled'
  end as fate,
  luck < 0.85 as is_paid,
  pg_temp.pick('provider', n, '{stripe,stripe,paypal}') as provider,
  -- The store changed its currency early on.
  case when share < 0.05 then 'EUR' else 'USD' end as currency,
  coalesce(('{"DE":19,"GB":20,"FR":20,"NL":21,"PL":23,"ES":21,"IT":22,"SE":25}'::jsonb ->> u.country)::integer, 0) as rate,
  case when pg_temp.chance('coupon', n) < 0.12 then 1 + floor(share * 23.99)::integer end as coupon
from (
  select known + place as n, place::float8 / (pg_temp.wanted('orders') - known) as share,
    pg_temp.chance('fate', known + place) as luck
  from (select count(*) as known from orders) before, generate_series(1, pg_temp.wanted('orders') - known) place
) numbered
-- Anyone who had registered by then, and most often someone who just had.
join (select place, id, email, first_name, last_name, country, ip_address from new_users) u
  on u.place = 1 + floor(pg_temp.chance('buyer', n) ^ 0.2 * share * (select count(*) from new_users))::integer;

create temp table lines as
select
  pg_temp.id('line', n * 10 + position) as id, n * 10 + position as n, d.id as order_id, position,
  s.id as script_id, s.name, s.version, s.price - discount as net, discount,
  (s.price - discount) * rate / 100 as tax, user_id, fate, is_paid, ip_address, created_at
from drafts d
cross join generate_series(0, pg_temp.pick('lines', n, '{0,0,0,0,0,0,0,1,1,2}')::integer) position
join on_sale s
  on s.place = (floor(pg_temp.chance('script', n) ^ 2 * (select count(*) from on_sale))::integer + position)
    % (select count(*) from on_sale)
cross join lateral (select case when coupon is null then 0 else s.price / 10 end as discount) off;

create temp table new_orders as
select d.*, net, tax, net + tax as total, item_ids, invoice_lines,
  case fate when 'refunded' then net + tax when 'partly refunded' then 300 else 0 end as refunded
from drafts d join (
  select order_id as id, sum(net)::integer as net, sum(tax)::integer as tax, array_agg(id) as item_ids,
    jsonb_agg(jsonb_build_object('name', name, 'net', net, 'tax', tax)) as invoice_lines
  from lines group by order_id
) sums using (id)
order by n;

insert into orders (
  id, user_id, status, payment_method, currency, subtotal, tax, total, refunded, charged_back,
  tax_rate, tax_included, reverse_charge, coupon_id, coupon_code, billing_email, billing_name,
  billing_country, ip_country, payment_country, ip_address, created_at, updated_at, paid_at
)
select
  id, user_id,
  case fate when 'partly refunded' then 'completed' when 'charged back' then 'refunded' else fate end,
  provider, currency, net, tax, total, refunded, case fate when 'charged back' then total else 0 end,
  rate, false, false, pg_temp.id('coupon', coupon), 'SEASON' || coupon,
  case when user_id is not null then email end, case when user_id is not null then name end,
  country, case when n % 30 = 0 then 'CH' else country end, case when is_paid and n % 4 > 0 then country end,
  case when user_id is not null and created_at > now() - interval '17 months' then ip_address end,
  created_at, created_at, case when is_paid then created_at + interval '1 minute' end
from new_orders;

insert into order_items (id, order_id, position, script_id, name, version, price, coupon_discount, net, tax)
select id, order_id, position, script_id, name, version, net, discount, net, tax from lines order by n;

-- An order has one payment here, so the two can share an id. References are as long as real ones.
insert into payments (
  id, order_id, provider, flow, status, provider_ref, charge_ref, entry, expires_at, check_at, created_at
)
select
  id, id, provider, 'redirect', case when is_paid then 'paid' when fate = 'canceled' then 'expired' else fate end,
  case provider when 'stripe' then 'cs_live_a1' || upper(left(ref, 24)) || ref else upper(left(ref, 17)) end,
  case when not is_paid then null when provider = 'stripe' then 'pi_3' || right(ref, 23) else upper(right(ref, 17)) end,
  'https://pay.example.com/' || ref, created_at + interval '2 hours', null, created_at
from new_orders, md5('payment' || n) ref;

insert into order_events (order_id, event, created_at)
select id, event, created_at + after from new_orders, lateral (values
  ('created', interval '0'),
  (case when is_paid then 'paid' when fate = 'canceled' then 'abandoned' else fate end, interval '1 minute')
) events (event, after);
