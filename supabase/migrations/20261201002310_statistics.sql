-- The store's figures. Days are in UTC. Money that goes back counts against the day of its sale.
-- An amount is in the one currency asked for; a count covers every currency.

create index on public.orders (paid_at) where paid_at is not null;

-- A sale is `kept` unless all of its money went back.
create view public.sales with (security_invoker) as
select
  id, user_id, currency, total, refunded, charged_back, paid_at,
  (paid_at at time zone 'UTC')::date as day,
  total - refunded - charged_back as net,
  total = 0 or total > refunded + charged_back as kept,
  coalesce(billing_country, ip_country, payment_country) as country
from public.orders where paid_at is not null;

create function public.sales_since(p_from date) returns setof public.sales
language sql stable set search_path = '' as $$
  select * from public.sales where paid_at >= p_from::timestamp at time zone 'UTC';
$$;

-- One row for each script that was sold and not refunded.
create function public.sold_scripts(p_from date) returns table (script_id text)
language sql stable set search_path = '' as $$
  select i.script_id from public.sales_since(p_from) s
  join public.order_items i on i.order_id = s.id
  where s.kept and not exists (
    select from public.refunds r
    where r.order_id = s.id and r.status = 'succeeded' and i.id = any (r.item_ids)
  );
$$;

create function public.sales_totals(p_from date, p_currency text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'orders', count(*) filter (where kept),
    'paidOrders', count(*) filter (where currency = p_currency and net > 0),
    'revenue', coalesce(sum(net) filter (where currency = p_currency), 0),
    'refundedOrders', count(*) filter (where currency = p_currency and refunded > 0),
    'refunded', coalesce(sum(refunded) filter (where currency = p_currency), 0),
    'chargedBackOrders', count(*) filter (where currency = p_currency and charged_back > 0),
    'chargedBack', coalesce(sum(charged_back) filter (where currency = p_currency), 0)
  )
  from public.sales_since(p_from);
$$;

-- One point for every day or month up to today, whether or not anything was sold.
create function public.sales_trend(p_from date, p_currency text, p_step text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_agg(jsonb_build_object(
    'start', start::date, 'revenue', coalesce(revenue, 0), 'orders', coalesce(orders, 0)
  ) order by start)
  from generate_series(
    date_trunc(p_step, p_from::timestamp), public.utc_day()::timestamp, ('1 ' || p_step)::interval
  ) as start
  left join (
    select date_trunc(p_step, day::timestamp) as start,
      sum(net) filter (where currency = p_currency) as revenue,
      count(*) filter (where kept) as orders
    from public.sales_since(p_from) group by 1
  ) sums using (start);
$$;

create function public.top_scripts(p_from date) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'name', name, 'purchaseCount', sold,
    'isFree', price = 0, 'isArchived', status = 'archived',
    'views', (
      select coalesce(sum(views), 0) from public.script_views
      where script_id = best.id and day >= p_from
    )
  ) order by sold desc, name, id), '[]')
  from (
    select s.id, s.name, s.price, s.status, count(*) as sold
    from public.sold_scripts(p_from) x join public.scripts s on s.id = x.script_id
    group by s.id order by sold desc, s.name, s.id limit 5
  ) best;
$$;

-- Each customer counts once, by their latest order: its country, and whether it was their first.
-- Nothing links the orders of an erased buyer, so each stands for a new customer.
create function public.customer_figures(p_from date) returns jsonb
language sql stable set search_path = '' as $$
  with customers as (
    select distinct on (coalesce(s.user_id, s.id)) s.country, exists (
      select from public.sales other where other.user_id = s.user_id and other.kept and other.id <> s.id
    ) as came_back
    from public.sales_since(p_from) s where s.kept
    order by coalesce(s.user_id, s.id), s.paid_at desc, s.id
  )
  select jsonb_build_object(
    'new', count(*) filter (where not came_back),
    'returning', count(*) filter (where came_back),
    'countries', coalesce((
      select jsonb_agg(c order by c.customers desc, c.country)
      from (select country, count(*) as customers from customers group by country) c
    ), '[]')
  )
  from customers;
$$;

-- Sales from before the first counted view would inflate the rate, so they are left out.
create function public.conversion_figures(p_from date) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'views', (select coalesce(sum(views), 0) from public.script_views where day >= p_from),
    'sold', (
      select count(*) from public.sold_scripts(greatest(p_from, first_day)) where first_day is not null
    )
  )
  from (select min(day) as first_day from public.script_views) counted;
$$;

-- Without `p_from`, the period starts with the first sale or view.
create function public.read_statistics(p_from date default null, p_currency text default null)
returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_today date := public.utc_day();
  v_month date := date_trunc('month', v_today::timestamp);
  v_currency text := coalesce(p_currency, (select currency from public.settings));
  v_from date := least(v_today, coalesce(p_from, least(
    public.utc_day((select min(paid_at) from public.orders)),
    (select min(day) from public.script_views)
  )));
  v_step text := case when v_today - v_from < 92 then 'day' else 'month' end;
begin
  return jsonb_build_object(
    'from', v_from,
    'currency', v_currency,
    'revenueByCurrency', coalesce((
      select jsonb_agg(c order by c.currency) from (
        select currency, sum(net) as amount from public.sales_since(v_from)
        where total > 0 group by currency
      ) c
    ), '[]'),
    'totals', public.sales_totals(v_from, v_currency),
    'thisMonth', public.sales_totals(v_month, v_currency),
    'step', v_step,
    'trend', public.sales_trend(v_from, v_currency, v_step),
    'popularPackages', public.top_scripts(v_from),
    'customers', public.customer_figures(v_from),
    'conversion', public.conversion_figures(v_from),
    'totalUsers', (select count(*) from public.profiles),
    'newUsersThisMonth', (
      select count(*) from public.profiles where created_at >= v_month::timestamp at time zone 'UTC'
    ),
    'totalPackages', (select count(*) from public.scripts where status <> 'archived'),
    'activePackages', (select count(*) from public.scripts where status = 'active'),
    'inactivePackages', (select count(*) from public.scripts where status = 'inactive'),
    'recentOrders', coalesce((
      select jsonb_agg(public.order_summary_json(o) order by o.created_at desc, o.id)
      from public.orders o
      where o.id in (select id from public.orders order by created_at desc, id limit 5)
    ), '[]')
  );
end;
$$;

create function public.read_overview() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'unansweredMessages', (select count(*) from public.contact_messages where answered_at is null),
    'failedDeliveries', (
      select count(*) from public.outbox where last_error is not null and delivered_at is null
    ),
    'hasScriptOnSale', exists (select from public.scripts where status = 'active'),
    'hasSold', exists (select from public.sales where total > 0)
  );
$$;

-- Access: the API alone, never a browser role.
revoke all on
  public.sales
from public, anon, authenticated;
grant select, insert, update, delete on
  public.sales
to service_role;
revoke execute on function
  public.sales_since, public.sold_scripts, public.sales_totals, public.sales_trend,
  public.top_scripts, public.customer_figures, public.conversion_figures, public.read_statistics,
  public.read_overview
from public, anon, authenticated;
grant execute on function
  public.sales_since, public.sold_scripts, public.sales_totals, public.sales_trend,
  public.top_scripts, public.customer_figures, public.conversion_figures, public.read_statistics,
  public.read_overview
to service_role;
