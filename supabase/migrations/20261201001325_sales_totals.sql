-- Sales added up by day and by customer, so that a report does not read every order. Days are in UTC.
--
-- A change to an order only leaves a note, which locks nothing, so checkouts never wait for these
-- tables. Whoever reads them calls `recount_sales` first. They have no foreign keys, so that a
-- recount never waits for a checkout or an erasure either.

create index on public.orders (paid_at) where paid_at is not null;
create index on public.invoices (issued_at);

create function public.utc_day(p_moment timestamptz default now()) returns date
language sql immutable set search_path = '' as $$
  select (p_moment at time zone 'UTC')::date;
$$;

-- A sale is `kept` unless all of its money went back.
create view public.sales with (security_invoker) as
select
  id, user_id, currency, total, refunded, charged_back, paid_at,
  total - refunded - charged_back as net,
  total = 0 or total > refunded + charged_back as kept,
  coalesce(billing_country, ip_country, payment_country) as country
from public.orders where paid_at is not null;

create table public.daily_sales (
  day date not null,
  currency text not null,
  kept_orders integer not null,
  -- Those that were not free, and those of which some money is left.
  priced_orders integer not null,
  earning_orders integer not null,
  revenue bigint not null,
  refunded_orders integer not null,
  refunded bigint not null,
  charged_back_orders integer not null,
  charged_back bigint not null,
  primary key (day, currency)
);

-- Sold and not refunded.
create table public.daily_script_sales (
  day date not null,
  script_id text not null,
  sold integer not null,
  primary key (day, script_id)
);

-- By the day on which each invoice or credit note was issued.
create table public.daily_tax (
  day date not null,
  country text,
  currency text not null,
  rate numeric(5, 3) not null,
  reverse_charge boolean not null,
  invoices integer not null,
  credit_notes integer not null,
  net bigint not null,
  tax bigint not null,
  unconfirmed_locations integer not null
);

create index on public.daily_tax (day);

create table public.customer_totals (
  user_id uuid primary key,
  completed_orders integer not null,
  kept_orders integer not null,
  -- Of the latest sale that was kept.
  last_paid_at timestamptz,
  country text,
  -- By currency, net of whatever went back.
  spent jsonb not null
);

-- With the day and the buyer that it counted for before, as the order may no longer name them.
create table public.uncounted_orders (
  order_id uuid not null,
  former_moment timestamptz,
  former_user_id uuid
);

-- These run as their owner because an erasure arrives under Supabase Auth's role.
create function public.on_counted_order_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if old.paid_at is not null or new.paid_at is not null or 'completed' in (old.status, new.status) then
    insert into public.uncounted_orders values (coalesce(new.id, old.id), old.paid_at, old.user_id);
  end if;
  return null;
end;
$$;

create trigger recount_later after insert or delete or update of
  user_id, status, paid_at, currency, total, refunded, charged_back, tax_rate, reverse_charge,
  billing_country, ip_country, payment_country
on public.orders for each row execute function public.on_counted_order_change();

create function public.on_counted_refund_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.uncounted_orders (order_id) values (coalesce(new.order_id, old.order_id));
  return null;
end;
$$;

create trigger recount_later after insert or delete or update of status, item_ids
on public.refunds for each row execute function public.on_counted_refund_change();

create function public.on_counted_invoice_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.uncounted_orders values (coalesce(new.order_id, old.order_id), old.issued_at);
  return null;
end;
$$;

create trigger recount_later after insert or delete or update
on public.invoices for each row execute function public.on_counted_invoice_change();

create function public.recount_day(p_day date) returns void
language plpgsql set search_path = '' as $$
declare
  v_start timestamptz := p_day::timestamp at time zone 'UTC';
  v_end timestamptz := v_start + interval '24 hours';
begin
  delete from public.daily_sales where day = p_day;
  insert into public.daily_sales
  select
    p_day, currency, count(*) filter (where kept), count(*) filter (where total > 0),
    count(*) filter (where net > 0), sum(net), count(*) filter (where refunded > 0), sum(refunded),
    count(*) filter (where charged_back > 0), sum(charged_back)
  from public.sales where paid_at >= v_start and paid_at < v_end group by currency;

  delete from public.daily_script_sales where day = p_day;
  insert into public.daily_script_sales
  select p_day, i.script_id, count(*)
  from public.sales s join public.order_items i on i.order_id = s.id and i.kind = 'script'
  where s.paid_at >= v_start and s.paid_at < v_end and s.kept and not exists (
    select from public.refunds r
    where r.order_id = s.id and r.status = 'succeeded' and i.id = any (r.item_ids)
  )
  group by i.script_id;

  delete from public.daily_tax where day = p_day;
  insert into public.daily_tax
  select
    p_day, coalesce(o.billing_country, o.ip_country, o.payment_country), o.currency, o.tax_rate,
    o.reverse_charge,
    count(*) filter (where i.kind = 'invoice'),
    count(*) filter (where i.kind = 'credit_note'),
    sum(case i.kind when 'invoice' then i.net else -i.net end),
    sum(case i.kind when 'invoice' then i.tax else -i.tax end),
    count(*) filter (where i.refund_id is null and 2 > cardinality(array_positions(
      array[o.billing_country, o.ip_country, o.payment_country],
      coalesce(o.billing_country, o.ip_country, '')
    )))
  from public.invoices i join public.orders o on o.id = i.order_id
  where i.issued_at >= v_start and i.issued_at < v_end
  group by 2, 3, 4, 5;
end;
$$;

create function public.recount_customers(p_user_ids uuid[]) returns void
language sql set search_path = '' as $$
  delete from public.customer_totals where user_id in (select unnest(p_user_ids));

  insert into public.customer_totals
  select
    p.id,
    (select count(*) from public.orders where user_id = p.id and status = 'completed'),
    coalesce(latest.kept_orders, 0), latest.paid_at, latest.country,
    (
      select coalesce(jsonb_object_agg(currency, net), '{}')
      from (select currency, sum(net) as net from public.sales where user_id = p.id group by currency) sums
    )
  from unnest(p_user_ids) as p (id)
  left join lateral (
    select paid_at, country, count(*) over () as kept_orders from public.sales
    where user_id = p.id and kept order by paid_at desc, id limit 1
  ) latest on true
  where exists (
    select from public.orders where user_id = p.id and (paid_at is not null or status = 'completed')
  );
$$;

-- Brings the totals up to date. A note is taken before its order is read, so a change that commits
-- meanwhile leaves its own note for the next call. The lock makes callers take turns.
create function public.recount_sales() returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  v_days date[];
  v_user_ids uuid[];
begin
  if not exists (select from public.uncounted_orders) then
    return;
  end if;
  perform pg_advisory_xact_lock(hashtext('sales totals'));

  with notes as (delete from public.uncounted_orders where true returning *)
  select array_agg(distinct (moment at time zone 'UTC')::date), array_agg(distinct user_id)
  into v_days, v_user_ids
  from notes, lateral (
    select former_moment, former_user_id
    union all select paid_at, user_id from public.orders where id = notes.order_id
    union all select issued_at, null from public.invoices where order_id = notes.order_id
  ) touched (moment, user_id);

  perform public.recount_day(day) from unnest(v_days) as day where day is not null;
  perform public.recount_customers(v_user_ids);
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.daily_sales enable row level security;
alter table public.daily_script_sales enable row level security;
alter table public.daily_tax enable row level security;
alter table public.customer_totals enable row level security;
alter table public.uncounted_orders enable row level security;
revoke all on
  public.sales, public.daily_sales, public.daily_script_sales, public.daily_tax,
  public.customer_totals, public.uncounted_orders
from public, anon, authenticated;
grant select, insert, update, delete on
  public.sales, public.daily_sales, public.daily_script_sales, public.daily_tax,
  public.customer_totals, public.uncounted_orders
to service_role;
revoke execute on function
  public.utc_day, public.on_counted_order_change, public.on_counted_refund_change,
  public.on_counted_invoice_change, public.recount_day, public.recount_customers,
  public.recount_sales
from public, anon, authenticated;
grant execute on function
  public.utc_day, public.on_counted_order_change, public.on_counted_refund_change,
  public.on_counted_invoice_change, public.recount_day, public.recount_customers,
  public.recount_sales
to service_role;
