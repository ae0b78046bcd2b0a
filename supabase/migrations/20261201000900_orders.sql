-- Orders, the attempts to pay for them, and the licences that they grant.

create domain public.order_status as text
check (value in ('uncompleted', 'pending', 'completed', 'failed', 'canceled', 'refunded'));

create table public.orders (
  id uuid primary key default gen_random_uuid(),
  -- Null once the buyer is erased; the amounts stay so that the books add up.
  user_id uuid references public.profiles (id) on delete set null,
  status public.order_status not null default 'uncompleted',
  payment_method text not null check (payment_method in ('stripe', 'paypal', 'free')),
  currency public.currency_code not null,
  subtotal public.cents not null,
  tax public.cents not null,
  total public.cents not null,
  -- What has gone back since, by refunds that succeeded and by disputes that were lost.
  refunded public.cents not null default 0,
  charged_back public.cents not null default 0,
  tax_rate numeric(5, 3) not null,
  tax_included boolean not null,
  reverse_charge boolean not null,
  -- As it was spelled at the time. Each line has its share of the discount.
  coupon_code text,
  billing_email text,
  billing_name text,
  billing_address text,
  vat_number text,
  -- The answer that VIES gave for that number.
  vat_check jsonb,
  -- Three pieces of evidence of where the buyer is. Tax follows the first that is known.
  billing_country text,
  ip_country text,
  payment_country text,
  ip_address text,
  -- The wording to which the buyer agreed.
  consent_text text,
  consented_at timestamptz,
  notes text not null default '',
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  -- Set once, when the money arrives. A status set by hand leaves it alone.
  paid_at timestamptz,
  check (total = subtotal + tax),
  check ((payment_method = 'free') = (total = 0))
);

create index on public.orders (user_id, created_at desc);
-- Holds all that the admin's list filters by, so that a search need not read the table.
create index on public.orders (created_at desc, id desc) include (status, user_id, billing_email);
create index on public.orders (created_at) where status = 'uncompleted';

-- Its own copy of name and price, which later edits to the script must not change.
create table public.order_items (
  id uuid primary key default gen_random_uuid(),
  order_id uuid not null references public.orders (id) on delete cascade,
  position integer not null,
  -- An adaptation is work on a script that the buyer owns, and is an order of its own.
  kind text not null default 'script' check (kind in ('script', 'adaptation')),
  script_id text not null references public.scripts (id),
  name text not null,
  version text not null,
  -- What was charged. The list price is the catalogue's, with any sale, before bundle and coupon.
  price public.cents not null,
  list_price integer generated always as (price + bundle_discount + coupon_discount) stored,
  -- No foreign key, since the line outlives its bundle.
  bundle_id uuid,
  bundle_name text,
  bundle_discount public.cents not null default 0,
  coupon_discount public.cents not null default 0,
  net public.cents not null,
  tax public.cents not null,
  -- When an adaptation's present file was delivered.
  delivered_at timestamptz,
  unique (order_id, script_id)
);

create index on public.order_items (script_id);

-- Several keys can lead to one order, since a repeated cart reuses the open one.
create table public.checkout_keys (
  user_id uuid not null references public.profiles (id) on delete cascade,
  key text not null,
  order_id uuid not null references public.orders (id) on delete cascade,
  primary key (user_id, key)
);

create index on public.checkout_keys (order_id);

-- Written before the provider is called. Its id is the idempotency key of that call, so a crash
-- in between never opens a second payment.
create table public.payments (
  id uuid primary key default gen_random_uuid(),
  order_id uuid not null references public.orders (id) on delete cascade,
  provider text not null check (provider in ('stripe', 'paypal')),
  flow text not null check (flow in ('redirect', 'in_page')),
  -- `surplus` was paid for an order that was paid already, and is refunded.
  status text not null default 'open'
    check (status in ('open', 'pending', 'paid', 'surplus', 'failed', 'expired', 'mismatched')),
  provider_ref text unique,
  -- What refunds and disputes name.
  charge_ref text unique,
  -- For the admin's search, which would spend half its time lowering them.
  lowered_refs text not null generated always as (
    lower(coalesce(provider_ref, '') || ' ' || coalesce(charge_ref, ''))
  ) stored,
  -- The provider's page, or the client secret of its in-page form.
  entry text,
  expires_at timestamptz(0) not null,
  -- When the provider was last asked, and when to ask again in case a webhook is lost.
  observed_at timestamptz,
  check_at timestamptz default now() + interval '5 minutes',
  created_at timestamptz not null default clock_timestamp()
);

create index on public.payments (order_id, created_at desc);
create unique index payments_one_open_per_order on public.payments (order_id) where status = 'open';
create unique index payments_one_paid_per_order on public.payments (order_id) where status = 'paid';
create index on public.payments (check_at) where check_at is not null;

-- Licences, not orders, decide who may download.
create table public.licences (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles (id) on delete cascade,
  script_id text not null references public.scripts (id),
  order_item_id uuid unique references public.order_items (id),
  status text not null default 'active' check (status in ('active', 'suspended', 'revoked')),
  -- Revoked by the seller's own hand, so nothing that happens to its order restores it.
  withheld boolean not null default false,
  created_at timestamptz not null default now()
);

create unique index licences_one_per_script on public.licences (user_id, script_id)
where status <> 'revoked';
create index on public.licences (user_id);
create index on public.licences (script_id);

create table public.downloads (
  id uuid primary key default gen_random_uuid(),
  licence_id uuid not null references public.licences (id) on delete cascade,
  release_id uuid not null references public.releases (id),
  ip_address text,
  created_at timestamptz not null default now()
);

create index on public.downloads (licence_id);
create index on public.downloads (release_id);

-- Each order's timeline.
create table public.order_events (
  id uuid primary key default gen_random_uuid(),
  order_id uuid not null references public.orders (id) on delete cascade,
  event text not null,
  detail jsonb not null default '{}',
  created_at timestamptz not null default clock_timestamp()
);

create index on public.order_events (order_id, created_at);

-- Every move that an event may cause. An event with no row for the order's status changes
-- nothing, which is why a late one cannot take an order backwards.
create table public.order_transitions (
  from_status public.order_status not null,
  event text not null,
  to_status public.order_status not null,
  primary key (from_status, event)
);

insert into public.order_transitions (from_status, event, to_status)
values
  ('uncompleted', 'paid',      'completed'),
  ('uncompleted', 'pending',   'pending'),
  ('uncompleted', 'failed',    'failed'),
  ('uncompleted', 'abandoned', 'canceled'),
  ('pending',     'paid',      'completed'),
  ('pending',     'failed',    'failed'),
  -- Money that arrives after the store gave up on it is still delivered for.
  ('canceled',    'paid',      'completed'),
  ('canceled',    'pending',   'pending'),
  ('failed',      'paid',      'completed'),
  ('refunded',    'paid',      'completed'),
  ('completed',   'returned',  'refunded'),
  -- A refund failed, or a lost dispute was won after all.
  ('refunded',    'regained',  'completed');

create function public.note_order_event(p_order_id uuid, p_event text, p_detail jsonb default '{}')
returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.order_events (order_id, event, detail) values (p_order_id, p_event, p_detail);
end;
$$;

-- Returns whether the order moved.
create function public.advance_order(p_order_id uuid, p_event text) returns boolean
language plpgsql set search_path = '' as $$
begin
  update public.orders o set status = t.to_status, updated_at = now()
  from public.order_transitions t
  where o.id = p_order_id and t.from_status = o.status and t.event = p_event;
  if not found then
    return false;
  end if;

  perform public.note_order_event(p_order_id, p_event);
  return true;
end;
$$;

-- Taken first by whatever changes a buyer's orders or licences, so that such changes queue up
-- instead of racing or deadlocking.
create function public.lock_buyer(p_user_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform from public.profiles where id = p_user_id for no key update;
end;
$$;

create function public.lock_order(p_order_id uuid) returns public.orders
language plpgsql set search_path = '' as $$
declare
  v_order public.orders;
begin
  perform public.lock_buyer((select user_id from public.orders where id = p_order_id));
  select * into v_order from public.orders where id = p_order_id for no key update;
  if not found then
    perform public.refuse('not_found', 'Purchase not found');
  end if;
  return v_order;
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.orders enable row level security;
alter table public.order_items enable row level security;
alter table public.checkout_keys enable row level security;
alter table public.payments enable row level security;
alter table public.licences enable row level security;
alter table public.downloads enable row level security;
alter table public.order_events enable row level security;
alter table public.order_transitions enable row level security;
revoke all on
  public.orders, public.order_items, public.checkout_keys, public.payments, public.licences,
  public.downloads, public.order_events, public.order_transitions
from public, anon, authenticated;
grant select, insert, update, delete on
  public.orders, public.order_items, public.checkout_keys, public.payments, public.licences,
  public.downloads, public.order_events, public.order_transitions
to service_role;
revoke execute on function
  public.note_order_event, public.advance_order, public.lock_buyer, public.lock_order
from public, anon, authenticated;
grant execute on function
  public.note_order_event, public.advance_order, public.lock_buyer, public.lock_order
to service_role;
