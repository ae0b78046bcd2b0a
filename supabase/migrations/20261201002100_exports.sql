-- Orders and customers for spreadsheets, a part at a time and newest first.

create index on public.profiles (created_at desc, id desc);

-- A cursor names a row's place, not the row, so rows that come or go between two parts never
-- make another one repeat or go missing.
create function public.export_cursor(p_created_at timestamptz, p_id uuid) returns text
language sql stable set search_path = '' as $$
  select (extract(epoch from p_created_at) * 1000000)::bigint || '_' || p_id;
$$;

-- An empty cursor comes before the newest row.
create function public.cursor_moment(p_cursor text) returns timestamptz
language sql stable set search_path = '' as $$
  select case p_cursor when '' then timestamptz 'infinity' else
    timestamptz 'epoch' + split_part(p_cursor, '_', 1)::bigint * interval '1 microsecond' end;
$$;

create function public.cursor_id(p_cursor text) returns uuid
language sql immutable set search_path = '' as $$
  select nullif(split_part(p_cursor, '_', 2), '')::uuid;
$$;

create function public.export_orders(p_filters jsonb, p_after text, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(r order by r.created_at desc, r.id desc), '[]')
  from (
    select
      public.export_cursor(o.created_at, o.id) as cursor,
      o.id, o.created_at, o.paid_at, o.status, o.user_id, o.billing_name, o.billing_address,
      o.vat_number, o.payment_method, o.currency, o.subtotal, o.tax_rate, o.reverse_charge, o.tax,
      o.total, o.refunded, o.charged_back, o.coupon_code, items.*,
      case when o.paid_at is null then 0 else o.total - o.refunded - o.charged_back end as kept,
      coalesce(o.billing_email, (select email from public.profiles where id = o.user_id)) as email,
      coalesce(o.billing_country, o.ip_country, o.payment_country) as country,
      (
        select provider_ref from public.payments where order_id = o.id
        order by status = 'paid' desc, created_at desc limit 1
      ) as transaction_id,
      (
        select string_agg(number, '; ' order by issued_at) from public.invoices where order_id = o.id
      ) as invoices
    from unnest(public.matching_orders(
      p_filters, public.cursor_moment(p_after), public.cursor_id(p_after), p_limit
    )) as part (id)
    join public.orders o using (id),
    lateral (
      select
        string_agg(name, '; ' order by position) as scripts,
        string_agg(distinct bundle_name, '; ') as bundles,
        coalesce(sum(bundle_discount), 0) as bundle_discount,
        coalesce(sum(coupon_discount), 0) as coupon_discount
      from public.order_items where order_id = o.id
    ) items
  ) r;
$$;

create function public.export_customers(p_after text, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(r order by r.created_at desc, r.id desc), '[]')
  from (
    select
      public.export_cursor(p.created_at, p.id) as cursor,
      p.id, p.username, p.email, p.first_name, p.last_name, p.role, p.status, p.created_at,
      p.email_verified_at, p.last_login_at, sales.paid_orders, sales.spent
    from (
      select * from public.profiles
      where (created_at, id) < (select public.cursor_moment(p_after), public.cursor_id(p_after))
      order by created_at desc, id desc limit p_limit
    ) p,
    lateral (
      select
        coalesce(sum(orders), 0) as paid_orders,
        coalesce(jsonb_object_agg(currency, kept), '{}') as spent
      from (
        select currency, count(*) as orders, sum(total - refunded - charged_back) as kept
        from public.orders where user_id = p.id and paid_at is not null group by currency
      ) by_currency
    ) sales
  ) r;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.export_cursor, public.cursor_moment, public.cursor_id, public.export_orders,
  public.export_customers
from public, anon, authenticated;
grant execute on function
  public.export_cursor, public.cursor_moment, public.cursor_id, public.export_orders,
  public.export_customers
to service_role;
