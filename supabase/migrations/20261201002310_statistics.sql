-- The store's figures. Days are in UTC. Money that goes back counts against the day of its sale.
-- An amount is in the one currency asked for; a count covers every currency.

create function public.sales_totals(p_from date, p_currency text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'orders', coalesce(sum(kept_orders), 0),
    'paidOrders', coalesce(sum(earning_orders) filter (where currency = p_currency), 0),
    'revenue', coalesce(sum(revenue) filter (where currency = p_currency), 0),
    'refundedOrders', coalesce(sum(refunded_orders) filter (where currency = p_currency), 0),
    'refunded', coalesce(sum(refunded) filter (where currency = p_currency), 0),
    'chargedBackOrders', coalesce(sum(charged_back_orders) filter (where currency = p_currency), 0),
    'chargedBack', coalesce(sum(charged_back) filter (where currency = p_currency), 0)
  )
  from public.daily_sales where day >= p_from;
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
      sum(revenue) filter (where currency = p_currency) as revenue,
      sum(kept_orders) as orders
    from public.daily_sales where day >= p_from group by 1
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
    select s.id, s.name, s.price, s.status, sold from public.scripts s
    join (
      select script_id as id, sum(sold) as sold from public.daily_script_sales
      where day >= p_from group by script_id
    ) sums using (id)
    order by sold desc, s.name, s.id limit 5
  ) best;
$$;

-- Each customer counts once, by their latest order: its country, and whether it was their first.
-- Nothing links the orders of an erased buyer, so each stands for a new customer.
create function public.customer_figures(p_from date) returns jsonb
language sql stable set search_path = '' as $$
  with countries as (
    select country, count(*) as customers, count(*) filter (where kept_orders > 1) as came_back
    from (
      select country, kept_orders, last_paid_at from public.customer_totals
      union all
      select country, 1, paid_at from public.sales where user_id is null and kept
    ) customers
    where last_paid_at >= p_from::timestamp at time zone 'UTC' group by country
  )
  select jsonb_build_object(
    'new', coalesce(sum(customers - came_back), 0),
    'returning', coalesce(sum(came_back), 0),
    'countries', coalesce(jsonb_agg(
      jsonb_build_object('country', country, 'customers', customers) order by customers desc, country
    ), '[]')
  )
  from countries;
$$;

-- Sales from before the first counted view would inflate the rate, so they are left out.
create function public.conversion_figures(p_from date) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'views', (select coalesce(sum(views), 0) from public.script_views where day >= p_from),
    'sold', (
      select coalesce(sum(sold), 0) from public.daily_script_sales where day >= p_from and day >= first_day
    )
  )
  from (select min(day) as first_day from public.script_views) counted;
$$;

-- Without `p_from`, the period starts with the first sale or view.
create function public.read_statistics(p_from date default null, p_currency text default null)
returns jsonb
language plpgsql set search_path = '' set jit = off as $$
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
  perform public.recount_sales();
  return jsonb_build_object(
    'from', v_from,
    'currency', v_currency,
    'revenueByCurrency', coalesce((
      select jsonb_agg(c order by c.currency) from (
        select currency, sum(revenue) as amount from public.daily_sales
        where day >= v_from and priced_orders > 0 group by currency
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
      select jsonb_agg(public.order_summary_json(o) order by o.created_at desc, o.id desc)
      from public.orders o
      where o.id in (select id from public.orders order by created_at desc, id desc limit 5)
    ), '[]')
  );
end;
$$;

create function public.read_overview() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'unansweredMessages', (select count(*) from public.contact_messages where answered_at is null),
    'unansweredReviews', (select count(*) from public.reviews where awaits_reply),
    'failedDeliveries', (
      select count(*) from public.outbox where last_error is not null and delivered_at is null
    ),
    'hasScriptOnSale', exists (select from public.scripts where status = 'active'),
    'hasSold', exists (select from public.sales where total > 0)
  );
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.sales_totals, public.sales_trend, public.top_scripts, public.customer_figures,
  public.conversion_figures, public.read_statistics, public.read_overview
from public, anon, authenticated;
grant execute on function
  public.sales_totals, public.sales_trend, public.top_scripts, public.customer_figures,
  public.conversion_figures, public.read_statistics, public.read_overview
to service_role;
