-- Tax settings, checked VAT numbers, the tax report, and a change of currency.

create function public.save_tax_settings(p_tax jsonb) returns void
language sql set search_path = '' as $$
  update public.settings set tax = p_tax where singleton;
$$;

-- VIES is slow and often down, so an answer serves for a day.
create table public.vat_checks (
  vat_number text primary key,
  answer jsonb not null,
  checked_at timestamptz not null default now()
);

create function public.recall_vat_check(p_vat_number text) returns jsonb
language sql stable set search_path = '' as $$
  select answer from public.vat_checks
  where vat_number = p_vat_number and checked_at > now() - interval '1 day';
$$;

create function public.keep_vat_check(p_vat_number text, p_answer jsonb) returns void
language sql set search_path = '' as $$
  insert into public.vat_checks (vat_number, answer) values (p_vat_number, p_answer)
  on conflict (vat_number) do update set answer = excluded.answer, checked_at = now();
$$;

create function public.tax_report(p_year integer default null) returns jsonb
language sql set search_path = '' as $$
  select public.recount_sales();

  select coalesce(jsonb_agg(r order by r.quarter desc, r.country, r.currency, r.rate), '[]')
  from (
    select
      to_char(day::timestamp, 'YYYY-"Q"Q') as quarter, country, currency, rate, reverse_charge,
      sum(invoices) as invoices, sum(credit_notes) as credit_notes, sum(net) as net, sum(tax) as tax,
      sum(unconfirmed_locations) as unconfirmed_locations
    from public.daily_tax where coalesce(extract(year from day) = p_year, true)
    group by 1, 2, 3, 4, 5
  ) r;
$$;

-- Takes [{id, price, sale_price}] for every script. Returns the payments that it made lapse.
create function public.change_currency(p_currency text, p_prices jsonb) returns jsonb
language plpgsql set search_path = '' as $$
begin
  update public.settings set currency = p_currency where currency <> p_currency;
  if not found then
    perform public.refuse('invalid_input', format('The store already sells in %s.', p_currency));
  end if;
  if exists (
    select id from public.scripts where status <> 'archived'
    except select entry ->> 'id' from jsonb_array_elements(p_prices) entry
  ) then
    perform public.refuse('stale_edit', 'Confirm the price of every script. Reload the list.');
  end if;

  update public.scripts s set price = p.price, sale_price = p.sale_price, updated_at = now()
  from jsonb_to_recordset(p_prices) as p (id text, price integer, sale_price integer)
  where s.id = p.id;
  perform public.advance_order(id, 'abandoned') from public.orders where status = 'uncompleted';
  return public.lapse_payments(array(select order_id from public.payments where status = 'open'));
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.vat_checks enable row level security;
revoke all on
  public.vat_checks
from public, anon, authenticated;
grant select, insert, update, delete on
  public.vat_checks
to service_role;
revoke execute on function
  public.save_tax_settings, public.recall_vat_check, public.keep_vat_check, public.tax_report,
  public.change_currency
from public, anon, authenticated;
grant execute on function
  public.save_tax_settings, public.recall_vat_check, public.keep_vat_check, public.tax_report,
  public.change_currency
to service_role;
