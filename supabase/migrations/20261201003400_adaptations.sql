-- A script adapted to another framework for one buyer. Each is an order of one line.

create table public.adaptation_settings (
  singleton boolean primary key default true check (singleton),
  is_enabled boolean not null default true,
  price public.cents not null default 500,
  -- The store's currency when the price was set.
  currency public.currency_code not null default 'USD'
);

insert into public.adaptation_settings default values;

create trigger note_site_change after update on public.adaptation_settings
for each row when (old is distinct from new) execute function public.on_settings_change();

-- Null while adaptations are off, and after a change of currency until the price is set again.
create function public.adaptation_price() returns integer
language sql stable set search_path = '' as $$
  select a.price from public.adaptation_settings a, public.settings s
  where a.is_enabled and (a.currency = s.currency or a.price = 0);
$$;

create function public.read_adaptation_settings() returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(a) - 'singleton'
    || jsonb_build_object('is_paused', is_enabled and public.adaptation_price() is null)
  from public.adaptation_settings a;
$$;

create function public.save_adaptation_settings(p_is_enabled boolean, p_price integer, p_currency text)
returns jsonb
language plpgsql set search_path = '' as $$
begin
  perform public.confirm_currency(p_currency);
  update public.adaptation_settings
  set is_enabled = p_is_enabled, price = p_price, currency = p_currency where singleton;
  return public.read_adaptation_settings();
end;
$$;

-- Its id is that of its order's line. No state is stored: it follows from the order.
create table public.adaptations (
  id uuid primary key references public.order_items (id) on delete cascade,
  framework text not null,
  -- The same for every spelling of the framework's name.
  framework_key text not null,
  notes text not null,
  -- What the seller wrote with the file.
  message text not null default '',
  file_key text,
  file_name text,
  file_size bigint,
  decline_reason text
);

create function public.adaptation_state(p_id uuid) returns text
language sql stable set search_path = '' as $$
  select case
    when o.status = 'uncompleted' then 'awaiting_payment'
    when o.status = 'pending' then 'payment_pending'
    when o.status in ('canceled', 'failed') then 'dropped'
    -- If its refund fails, a declined request is waiting again.
    when a.decline_reason is not null and public.refundable_amount(o) = 0 then 'declined'
    when public.line_standing(o, a.id) = 'revoked'
      or exists (select from public.standing_refunds(o.id) where status = 'sending' and a.id = any (item_ids))
      then 'refunded'
    when i.delivered_at is null then 'waiting'
    else 'delivered'
  end
  from public.adaptations a
  join public.order_items i on i.id = a.id
  join public.orders o on o.id = i.order_id
  where a.id = p_id;
$$;

create view public.adaptation_details with (security_invoker) as
select
  a.*, i.order_id, i.script_id, i.name, i.net + i.tax as total, i.delivered_at,
  o.user_id, o.status as order_status, o.currency, o.created_at, o.paid_at,
  public.adaptation_state(a.id) as state,
  -- What stops its download, and its delivery.
  case
    when exists (select from public.disputes where order_id = o.id and status = 'open') then 'disputed'
    when not exists (
      select from public.licences
      where user_id = o.user_id and script_id = i.script_id and status = 'active'
    ) then 'no_licence'
  end as hold
from public.adaptations a
join public.order_items i on i.id = a.id
join public.orders o on o.id = i.order_id;

-- The buyer's other requests for the same script and framework.
create function public.adaptations_like(p_id uuid) returns setof public.adaptation_details
language sql stable set search_path = '' as $$
  select other.* from public.adaptation_details own
  join public.adaptation_details other using (user_id, script_id, framework_key)
  where own.id = p_id and other.id <> p_id;
$$;

create function public.list_adaptations(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'price', public.adaptation_price(),
    'adaptations', coalesce(jsonb_agg(d order by d.created_at desc), '[]')
  )
  from public.adaptation_details d where user_id = p_user_id;
$$;

-- Logged on its order's timeline, which is the evidence in a dispute.
create function public.take_adaptation_download(p_user_id uuid, p_id uuid, p_ip_address text)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.adaptation_details;
begin
  perform public.lock_buyer(p_user_id);
  select * into v from public.adaptation_details where id = p_id and user_id = p_user_id;
  if not found then
    perform public.refuse('not_found', 'Adaptation not found');
  elsif v.state in ('refunded', 'declined') then
    perform public.refuse('not_owned', format('This adaptation was %s.', v.state));
  elsif v.state <> 'delivered' then
    perform public.refuse('not_found', 'This adaptation has not been delivered.');
  elsif v.hold = 'disputed' then
    perform public.refuse('not_owned', 'This adaptation is on hold while its payment is disputed.');
  elsif v.hold = 'no_licence' then
    perform public.refuse('not_owned', 'An adaptation needs an active licence for its script.');
  end if;

  perform public.note_order_event(v.order_id, 'downloaded',
    jsonb_build_object('note', v.name, 'ip_address', p_ip_address));
  return to_jsonb(v);
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.adaptation_settings enable row level security;
alter table public.adaptations enable row level security;
revoke all on
  public.adaptation_settings, public.adaptations, public.adaptation_details
from public, anon, authenticated;
grant select, insert, update, delete on
  public.adaptation_settings, public.adaptations, public.adaptation_details
to service_role;
revoke execute on function
  public.adaptation_price, public.read_adaptation_settings, public.save_adaptation_settings,
  public.adaptation_state, public.adaptations_like, public.list_adaptations,
  public.take_adaptation_download
from public, anon, authenticated;
grant execute on function
  public.adaptation_price, public.read_adaptation_settings, public.save_adaptation_settings,
  public.adaptation_state, public.adaptations_like, public.list_adaptations,
  public.take_adaptation_download
to service_role;
