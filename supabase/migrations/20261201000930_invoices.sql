-- Invoices and credit notes. Each keeps its own copy of everything printed on it.

-- A row, not a sequence: a transaction that fails gives its number back, so there are no gaps.
create table public.invoice_counters (
  kind text primary key,
  prefix text not null,
  last_number integer not null default 0
);

insert into public.invoice_counters (kind, prefix)
values ('invoice', 'INV'), ('credit_note', 'CN');

create table public.invoices (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('invoice', 'credit_note')),
  number text not null unique,
  order_id uuid not null references public.orders (id),
  -- The refund that a credit note is for; on an invoice, the one whose failure it makes good.
  refund_id uuid references public.refunds (id),
  net public.cents not null,
  tax public.cents not null,
  document jsonb not null,
  issued_at timestamptz not null default clock_timestamp()
);

create index on public.invoices (order_id);
create index on public.invoices (refund_id);
create unique index invoices_one_per_order on public.invoices (order_id) where refund_id is null;

-- Takes [{name, net, tax}].
create function public.issue_invoice(
  p_kind text, p_order public.orders, p_lines jsonb, p_refund_id uuid default null
) returns void
language plpgsql set search_path = '' as $$
begin
  with counted as (
    update public.invoice_counters set last_number = last_number + 1 where kind = p_kind
    returning prefix || '-' || to_char(last_number, 'FM999000000') as number
  ), original as (
    select number, document from public.invoices where order_id = p_order.id and refund_id is null
  )
  insert into public.invoices (kind, number, order_id, refund_id, net, tax, document)
  select p_kind, counted.number, p_order.id, p_refund_id, sums.net, sums.tax, jsonb_build_object(
    'seller', jsonb_build_object(
      'name', coalesce(nullif(s.tax ->> 'seller_name', ''), s.store_name),
      'address', s.tax -> 'seller_address',
      'country', s.tax -> 'seller_country',
      'vat_number', s.tax -> 'seller_vat_number',
      'email', s.contact_email
    ),
    'buyer', coalesce((select document -> 'buyer' from original), jsonb_build_object(
      'name', p_order.billing_name,
      'address', p_order.billing_address,
      'country', p_order.billing_country,
      'vat_number', p_order.vat_number,
      'email', p_order.billing_email
    )),
    'corrects', (select number from original),
    'currency', p_order.currency,
    'rate', p_order.tax_rate,
    'reverse_charge', p_order.reverse_charge,
    'lines', p_lines,
    'coupon_code', p_order.coupon_code,
    'discounts', array(
      select jsonb_build_object(
        'bundle_name', bundle_name, 'bundle_discount', bundle_discount,
        'coupon_discount', coupon_discount
      )
      from public.order_items
      where order_id = p_order.id and price < list_price and p_refund_id is null order by position
    )
  )
  from counted, public.settings s, (
    select sum(net) as net, sum(tax) as tax
    from jsonb_to_recordset(p_lines) as l (net integer, tax integer)
  ) sums;
end;
$$;

-- The tax inside part of what is still invoiced. A line's own tax is used as far as it fits, so
-- that the last refund always returns exactly the tax that is left.
create function public.tax_within(
  p_amount integer, p_left integer, p_tax_left integer, p_own_tax integer default null
) returns integer
language sql immutable set search_path = '' as $$
  select greatest(0, p_tax_left - (p_left - p_amount), least(p_amount, p_tax_left,
    coalesce(p_own_tax, round(p_tax_left::numeric * p_amount / nullif(p_left, 0))::integer)
  ));
$$;

create function public.issue_credit_note(p_order public.orders, p_refund public.refunds)
returns void
language sql set search_path = '' as $$
  with invoiced as (
    select
      sum(case kind when 'invoice' then net + tax else -(net + tax) end)::integer as total,
      sum(case kind when 'invoice' then tax else -tax end)::integer as tax
    from public.invoices where order_id = p_order.id
  ), items as (
    select
      string_agg(name, ', ' order by position) as names,
      case when sum(net + tax) = p_refund.amount then sum(tax)::integer end as own_tax
    from public.order_items where id = any (p_refund.item_ids)
  )
  select public.issue_invoice('credit_note', p_order, jsonb_build_array(jsonb_build_object(
    'name', coalesce('Refund of ' || items.names, 'Partial refund'),
    'net', p_refund.amount - share.tax,
    'tax', share.tax
  )), p_refund.id)
  from invoiced, items,
    public.tax_within(p_refund.amount, invoiced.total, invoiced.tax, items.own_tax) as share (tax);
$$;

-- An issued credit note is never withdrawn: if its refund then fails, the amount is invoiced anew.
create function public.reverse_credit_note(p_order public.orders, p_refund_id uuid) returns void
language sql set search_path = '' as $$
  select public.issue_invoice('invoice', p_order, jsonb_build_array(jsonb_build_object(
    'name', format('Reversal of %s, whose refund failed', number), 'net', net, 'tax', tax
  )), p_refund_id)
  from (
    select * from public.invoices where refund_id = p_refund_id and kind = 'credit_note'
    order by issued_at desc limit 1
  ) note;
$$;

-- Leaving out the user reads anyone's.
create function public.read_invoice(p_id uuid, p_user_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(i) from public.invoices i join public.orders o on o.id = i.order_id
  where i.id = p_id and (p_user_id is null or o.user_id = p_user_id);
$$;

-- Access: the API alone, never a browser role.
alter table public.invoice_counters enable row level security;
alter table public.invoices enable row level security;
revoke all on
  public.invoice_counters, public.invoices
from public, anon, authenticated;
grant select, insert, update, delete on
  public.invoice_counters, public.invoices
to service_role;
revoke execute on function
  public.issue_invoice, public.tax_within, public.issue_credit_note, public.reverse_credit_note,
  public.read_invoice
from public, anon, authenticated;
grant execute on function
  public.issue_invoice, public.tax_within, public.issue_credit_note, public.reverse_credit_note,
  public.read_invoice
to service_role;
