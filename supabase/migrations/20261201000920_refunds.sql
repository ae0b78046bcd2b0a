-- Money that goes back: refunds, the buyers' requests for them, and disputes.

-- One of ours is written as `sending` before the provider is called. Its id is the idempotency
-- key of that call, so a crash in between neither loses nor doubles it.
create table public.refunds (
  id uuid primary key default gen_random_uuid(),
  order_id uuid not null references public.orders (id) on delete cascade,
  payment_id uuid not null references public.payments (id) on delete cascade,
  origin text not null check (origin in ('seller', 'provider', 'duplicate')),
  status text not null check (status in ('sending', 'pending', 'succeeded', 'failed')),
  amount public.cents not null,
  -- The order's lines whose licences it ends.
  item_ids uuid[] not null,
  provider_ref text unique,
  failure text,
  created_at timestamptz not null default clock_timestamp()
);

create index on public.refunds (order_id);
create index on public.refunds (payment_id);

create table public.refund_requests (
  id uuid primary key default gen_random_uuid(),
  order_id uuid not null references public.orders (id) on delete cascade,
  item_ids uuid[] not null,
  reason text not null check (reason in ('changed_mind', 'not_working')),
  message text not null,
  status text not null default 'open' check (status in ('open', 'approved', 'declined')),
  response text not null default '',
  refund_id uuid references public.refunds (id),
  created_at timestamptz not null default now()
);

create index on public.refund_requests (order_id);
create index on public.refund_requests (refund_id);
create unique index refund_requests_one_open on public.refund_requests (order_id)
where status = 'open';

create table public.disputes (
  id uuid primary key default gen_random_uuid(),
  order_id uuid not null references public.orders (id) on delete cascade,
  provider text not null,
  provider_ref text not null unique,
  status text not null check (status in ('open', 'won', 'lost', 'settled')),
  reason text not null,
  amount public.cents not null,
  -- What it took, beyond any refund.
  charged_back public.cents not null,
  due_at timestamptz,
  evidence_staged_at timestamptz,
  created_at timestamptz not null default clock_timestamp()
);

create index on public.disputes (order_id);

-- The refunds that stand against what was paid for the order. That of a surplus payment does not.
create function public.standing_refunds(p_order_id uuid) returns setof public.refunds
language plpgsql stable set search_path = '' as $$
begin
  return query
  select r.* from public.refunds r join public.payments p on p.id = r.payment_id
  where r.order_id = p_order_id and p.status = 'paid' and r.status <> 'failed';
end;
$$;

create function public.refundable_amount(p_order public.orders) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return (
    select case when p_order.paid_at is null then 0 else
      greatest(0, p_order.total - p_order.charged_back - coalesce(sum(amount), 0)) end
    from public.standing_refunds(p_order.id)
  );
end;
$$;

create function public.unrefunded_items(p_order_id uuid) returns setof public.order_items
language plpgsql stable set search_path = '' as $$
begin
  return query
  select * from public.order_items i
  where i.order_id = p_order_id
    and not exists (select from public.standing_refunds(p_order_id) where i.id = any (item_ids))
  order by i.position;
end;
$$;

-- Writes a refund for the provider to be sent. The caller holds the order's lock.
create function public.begin_refund(p_order public.orders, p_item_ids uuid[], p_origin text)
returns uuid
language sql set search_path = '' as $$
  with due as (
    update public.payments set check_at = now() + interval '1 minute'
    where order_id = p_order.id and status = 'paid' returning id
  )
  insert into public.refunds (order_id, payment_id, origin, status, item_ids, amount)
  select p_order.id, due.id, p_origin, 'sending', p_item_ids, least(
    public.refundable_amount(p_order),
    (select sum(net + tax) from public.order_items where id = any (p_item_ids))
  )
  from due returning id;
$$;

-- Access: the API alone, never a browser role.
alter table public.refunds enable row level security;
alter table public.refund_requests enable row level security;
alter table public.disputes enable row level security;
revoke all on
  public.refunds, public.refund_requests, public.disputes
from public, anon, authenticated;
grant select, insert, update, delete on
  public.refunds, public.refund_requests, public.disputes
to service_role;
revoke execute on function
  public.standing_refunds, public.refundable_amount, public.unrefunded_items, public.begin_refund
from public, anon, authenticated;
grant execute on function
  public.standing_refunds, public.refundable_amount, public.unrefunded_items, public.begin_refund
to service_role;
