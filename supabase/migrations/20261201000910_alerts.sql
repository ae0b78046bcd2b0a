-- Things that went wrong with payments, and that the seller should see.

create table public.alerts (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  detail text not null,
  order_id uuid references public.orders (id) on delete cascade,
  times integer not null default 1,
  last_seen_at timestamptz not null default now(),
  -- Repeats are counted on one row, so a flood of bad requests cannot fill the table.
  unique nulls not distinct (kind, order_id, detail)
);

create index on public.alerts (order_id);

create function public.raise_alert(p_kind text, p_detail text, p_order_id uuid default null)
returns void
language sql set search_path = '' as $$
  insert into public.alerts as a (kind, detail, order_id) values (p_kind, p_detail, p_order_id)
  on conflict (kind, order_id, detail) do update set times = a.times + 1, last_seen_at = now();
$$;

create function public.dismiss_alert(p_id uuid) returns void
language sql set search_path = '' as $$
  delete from public.alerts where id = p_id;
$$;

-- For what has a deadline or a waiting buyer, and so cannot wait for a visit to the admin.
create function public.tell_seller(p_kind text, p_order public.orders, p_facts jsonb) returns void
language sql set search_path = '' as $$
  select public.enqueue(p_kind, p_facts || jsonb_build_object(
    'to', public.seller_address(), 'order_id', p_order.id, 'currency', p_order.currency
  ))
  where public.seller_address() is not null;
$$;

-- Access: the API alone, never a browser role.
alter table public.alerts enable row level security;
revoke all on
  public.alerts
from public, anon, authenticated;
grant select, insert, update, delete on
  public.alerts
to service_role;
revoke execute on function
  public.raise_alert, public.dismiss_alert, public.tell_seller
from public, anon, authenticated;
grant execute on function
  public.raise_alert, public.dismiss_alert, public.tell_seller
to service_role;
