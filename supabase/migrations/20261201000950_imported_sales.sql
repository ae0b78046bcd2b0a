-- Sales that another store made, and the licences that follow from them. The money was that
-- store's, so orders, invoices, tax and statistics know nothing of them.

alter table public.licences add column is_imported boolean not null default false;

create unique index licences_one_imported on public.licences (user_id, script_id) where is_imported;

create table public.imported_sales (
  -- A digest of the sale's key in its export, which can hold the buyer's address.
  key_hash text primary key,
  source text not null,
  email text not null,
  product_key text not null,
  script_id text not null references public.scripts (id),
  amount public.cents not null,
  currency text,
  sold_at timestamptz not null,
  status text not null check (status in ('unpaid', 'paid', 'disputed', 'won', 'refunded', 'test')),
  -- Whoever first proved the address. The sale stays theirs when the address moves on.
  user_id uuid references public.profiles (id) on delete cascade,
  -- The seller revoked its licence, so nothing that an export says restores it.
  withheld boolean not null default false
);

create index on public.imported_sales (email);
create index on public.imported_sales (script_id);
create index on public.imported_sales (user_id, script_id);

-- All that is left of an erased buyer's sale, so that importing it again does not bring them back.
create table public.erased_sales (key_hash text primary key);

create function public.erase_imported_sales(p_key_hashes text[]) returns integer
language sql set search_path = '' as $$
  with erased as (
    delete from public.imported_sales where key_hash = any (p_key_hashes) returning key_hash
  ), remembered as (
    insert into public.erased_sales select key_hash from erased
  )
  select count(*)::integer from erased;
$$;

create function public.has_imported_right(p_user_id uuid, p_script_id text) returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from public.imported_sales
    where user_id = p_user_id and script_id = p_script_id and status in ('paid', 'won') and not withheld
  );
$$;

-- Works these buyers' imported licences out from how their sales stand now. The caller holds their
-- locks. A licence that comes back keeps its key.
create function public.review_imported_licences(p_user_ids uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_ended uuid[];
begin
  with ended as (
    update public.licences set status = 'revoked'
    where user_id = any (p_user_ids) and is_imported and status <> 'revoked'
      and not public.has_imported_right(user_id, script_id)
    returning id
  )
  select array_agg(id) into v_ended from ended;

  -- An order of this store may have stood behind the licence that has just ended.
  perform public.review_licences(o.id)
  from public.licences l
  join public.orders o on o.user_id = l.user_id and o.status = 'completed'
  join public.order_items i on i.order_id = o.id and i.script_id = l.script_id and i.kind = 'script'
  where l.id = any (v_ended);

  insert into public.licences (user_id, script_id, is_imported)
  select distinct s.user_id, s.script_id, true from public.imported_sales s
  where s.user_id = any (p_user_ids) and s.status in ('paid', 'won') and not s.withheld
    and not exists (
      select from public.licences l
      where l.user_id = s.user_id and l.script_id = s.script_id and l.status <> 'revoked'
    )
  on conflict (user_id, script_id) where is_imported
  do update set status = 'active', withheld = false;
end;
$$;

-- A batch of sales holds this lock alone, and whatever proves or erases an address shares it. So
-- one of the two always sees the other. It comes before any profile's lock, which rules out deadlock.
create function public.wait_for_imports() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock_shared(hashtext('imported sales'));
  return null;
end;
$$;

create trigger wait_for_imports
before insert or delete or update of email, email_verified_at on public.profiles
for each statement execute function public.wait_for_imports();

-- Verification, a reset, an invitation and a confirmed change of address all end here.
create function public.on_address_proved() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.imported_sales set user_id = new.id where email = new.email and user_id is null;
  if found then
    perform public.review_imported_licences(array[new.id]);
  end if;
  return null;
end;
$$;

create trigger claim_imported_sales
after insert or update of email, email_verified_at on public.profiles
for each row when (new.email_verified_at is not null) execute function public.on_address_proved();

-- A refund here leaves a right that was bought elsewhere. The seller's own revocation ends both.
create function public.on_licence_ended() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.withheld then
    update public.imported_sales set withheld = true
    where user_id = new.user_id and script_id = new.script_id;
  elsif public.has_imported_right(new.user_id, new.script_id) then
    perform public.review_imported_licences(array[new.user_id]);
  end if;
  return null;
end;
$$;

-- Triggers fire by name, and `tell_licensing` must report the end before the grant that follows it.
create trigger weigh_imported_right after update of status on public.licences
for each row when (old.status <> 'revoked' and new.status = 'revoked')
execute function public.on_licence_ended();

-- Only claimed sales go: an account that never proved its address may be a stranger's. It runs as
-- its owner because a deletion arrives under Supabase Auth's role.
create function public.on_past_buyer_erased() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.erase_imported_sales(
    array(select key_hash from public.imported_sales where user_id = old.id)
  );
  return old;
end;
$$;

create trigger erase_imported_sales before delete on public.profiles
for each row execute function public.on_past_buyer_erased();

create function public.export_imported_sales(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'source', source, 'email', email, 'script_id', script_id, 'amount', amount / 100.0,
    'currency', currency, 'status', status, 'sold_at', sold_at
  ) order by sold_at), '[]')
  from public.imported_sales where user_id = p_user_id;
$$;

-- Access: the API alone, never a browser role.
alter table public.imported_sales enable row level security;
alter table public.erased_sales enable row level security;
revoke all on
  public.imported_sales, public.erased_sales
from public, anon, authenticated;
grant select, insert, update, delete on
  public.imported_sales, public.erased_sales
to service_role;
revoke execute on function
  public.erase_imported_sales, public.has_imported_right, public.review_imported_licences,
  public.wait_for_imports, public.on_address_proved, public.on_licence_ended,
  public.on_past_buyer_erased, public.export_imported_sales
from public, anon, authenticated;
grant execute on function
  public.erase_imported_sales, public.has_imported_right, public.review_imported_licences,
  public.wait_for_imports, public.on_address_proved, public.on_licence_ended,
  public.on_past_buyer_erased, public.export_imported_sales
to service_role;
