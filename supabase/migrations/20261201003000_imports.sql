-- Taking in another store's export: its products first, then its sales in batches.

create table public.imports (
  id uuid primary key default gen_random_uuid(),
  file_name text not null,
  format text not null,
  -- A digest of what is to be sent, by which an interrupted import is found again.
  fingerprint text not null,
  scripts_created integer not null default 0,
  sales_total integer not null,
  sales_done integer not null default 0 check (sales_done <= sales_total),
  sales_added integer not null default 0,
  sales_changed integer not null default 0,
  -- Null for an import from the terminal.
  started_by uuid references public.profiles (id) on delete set null,
  created_at timestamptz not null default clock_timestamp(),
  finished_at timestamptz
);

create unique index imports_one_unfinished on public.imports (fingerprint) where finished_at is null;
create index on public.imports (started_by);

-- What became of each product, so that a later file agrees even if the script was renamed.
create table public.imported_products (
  key text primary key,
  -- Null if the seller chose to skip it.
  script_id text references public.scripts (id) on delete cascade
);

create index on public.imported_products (script_id);

create function public.list_imports() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(latest order by latest.created_at desc), '[]')
  from (select * from public.imports order by created_at desc limit 50) latest;
$$;

create function public.import_audit_fields(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('file_name', file_name, 'format', format, 'sales', sales_total)
  from public.imports where id = p_id;
$$;

create function public.read_import_targets() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'scripts', coalesce((
      select jsonb_agg(
        jsonb_build_object('id', id, 'name', name, 'archived', status = 'archived')
        order by status = 'archived', lower(name), created_at
      )
      from public.scripts
    ), '[]'),
    'products', coalesce((select jsonb_agg(p) from public.imported_products p), '[]')
  );
$$;

-- Returns the unfinished import of the same contents, if there is one.
create function public.begin_import(
  p_file_name text, p_format text, p_fingerprint text, p_sales_total integer,
  p_started_by uuid default null
) returns jsonb
language sql set search_path = '' as $$
  insert into public.imports as i (file_name, format, fingerprint, sales_total, started_by)
  values (p_file_name, p_format, p_fingerprint, p_sales_total, p_started_by)
  on conflict (fingerprint) where finished_at is null do update set file_name = excluded.file_name
  returning to_jsonb(i);
$$;

-- Every import takes its turn here. See `wait_for_imports`.
create function public.lock_import(p_id uuid) returns public.imports
language plpgsql set search_path = '' as $$
declare
  v_import public.imports;
begin
  perform pg_advisory_xact_lock(hashtext('imported sales'));
  select * into v_import from public.imports where id = p_id;
  if not found then
    perform public.refuse('not_found', 'Import not found');
  end if;
  return v_import;
end;
$$;

-- Takes {slug, fields, categories: [{name, slug}]}.
create function public.create_imported_draft(p_draft jsonb, p_created_by uuid) returns text
language plpgsql set search_path = '' as $$
declare
  v_category jsonb;
  v_id uuid;
  v_ids uuid[] := '{}';
begin
  for v_category in select jsonb_array_elements(p_draft -> 'categories') loop
    select id into v_id from public.categories where lower(name) = lower(v_category ->> 'name');
    if not found then
      v_id := public.save_category(v_category ->> 'name', '', v_category ->> 'slug') ->> 'id';
    end if;
    v_ids := array_remove(v_ids, v_id) || v_id;
  end loop;

  return public.create_script(
    p_draft ->> 'slug', p_draft -> 'fields', jsonb_build_object('category_ids', v_ids), p_created_by
  ) ->> 'id';
end;
$$;

-- Takes [{key, script_id, draft}], where a product with neither is skipped. Returns each one's script.
create function public.import_products(p_id uuid, p_products jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_import public.imports := public.lock_import(p_id);
  v_product record;
  v_before text;
  v_script_id text;
  v_results jsonb := '[]';
begin
  for v_product in
    select * from jsonb_to_recordset(p_products) as p (key text, script_id text, draft jsonb)
  loop
    v_before := (select script_id from public.imported_products where key = v_product.key);
    v_script_id := case when v_product.draft is null then v_product.script_id else v_before end;
    if v_script_id is null and v_product.draft is not null then
      v_script_id := public.create_imported_draft(v_product.draft, v_import.started_by);
      update public.imports set scripts_created = scripts_created + 1 where id = p_id;
    end if;

    insert into public.imported_products (key, script_id) values (v_product.key, v_script_id)
    on conflict (key) do update set script_id = excluded.script_id;
    -- Sales that were sent before an interruption must follow the new choice.
    update public.imports set sales_done = 0
    where id = p_id and finished_at is null and v_before <> v_script_id;
    v_results := v_results || jsonb_build_object('key', v_product.key, 'script_id', v_script_id);
  end loop;
  return v_results;
exception when foreign_key_violation then
  perform public.refuse('not_found', 'A chosen script no longer exists. Preview the file again.');
end;
$$;

-- Exports carry no date of their own, so a status only moves along this list, and an older file
-- cannot undo a refund or a dispute's outcome.
create function public.sale_stage(p_status text) returns integer
language sql immutable set search_path = '' as $$
  select array_position(array['unpaid', 'paid', 'disputed', 'won', 'refunded', 'test'], p_status);
$$;

-- What importing each sale would do.
create function public.judge_sales(p_sales jsonb)
returns table (place bigint, outcome text, sale public.imported_sales)
language sql stable set search_path = '' as $$
  select entry.place, case
      when exists (select from public.erased_sales e where e.key_hash = hash) then 'erased'
      when kept.key_hash is null then 'new'
      -- A sale keeps its first address, but a refund counts even if the other store has edited that.
      when kept.email <> given.email and kept.status = next.status then 'conflict'
      when (kept.status, kept.script_id) is distinct from (next.status, next.script_id) then 'changed'
      when (kept.status in ('paid', 'won')) <> (given.status in ('paid', 'won')) then 'outdated'
      -- Corrects a misread file. Times are left out, since a spreadsheet may drop them.
      when kept.amount <> given.amount_cents
        or date_trunc('day', kept.sold_at, 'UTC') <> date_trunc('day', given.sold_at, 'UTC')
        then 'changed'
      else 'known'
    end,
    row(
      hash, null, given.email, given.product_key, next.script_id, given.amount_cents, given.currency,
      given.sold_at, next.status, kept.user_id, false
    )::public.imported_sales
  from jsonb_array_elements(p_sales) with ordinality as entry (fields, place)
  cross join jsonb_to_record(entry.fields) as given (
    key text, email text, product_key text, script_id text, amount_cents integer, currency text,
    sold_at timestamptz, status text
  )
  cross join encode(sha256(convert_to(given.key, 'UTF8')), 'hex') as hash
  -- The limit keeps this an index look-up, however stale the statistics grow during an import.
  left join lateral (select * from public.imported_sales where key_hash = hash limit 1) kept on true
  cross join lateral (
    select
      case
        when kept.status is null or kept.status = given.status then given.status
        when public.sale_stage(kept.status) > public.sale_stage(given.status) then kept.status
        else given.status
      end as status,
      -- A product that the other store has renamed since must not take its old sales with it.
      case when kept.product_key <> given.product_key
        then kept.script_id else given.script_id end as script_id
  ) next;
$$;

create function public.preview_sales(p_sales jsonb) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(outcome order by place), '[]') from public.judge_sales(p_sales);
$$;

-- A batch that does not start where the last one ended is a repeat, and changes nothing.
create function public.import_sales(p_id uuid, p_offset integer, p_sales jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_import public.imports := public.lock_import(p_id);
  v_done integer := p_offset + jsonb_array_length(p_sales);
  v_added integer;
  v_changed integer;
  v_owners uuid[];
begin
  if v_import.finished_at is not null or p_offset <> v_import.sales_done then
    return to_jsonb(v_import);
  elsif v_done > v_import.sales_total then
    perform public.refuse('invalid_input', 'That is more sales than the import was begun with.');
  end if;

  -- Buyers' locks come before their sales' rows, as they do when the seller revokes a licence.
  v_owners := array(
    select id from public.profiles where id = any (array(
      select coalesce((sale).user_id, (
        select id from public.profiles where email = (sale).email and email_verified_at is not null
      ))
      from public.judge_sales(p_sales) where outcome in ('new', 'changed')
    ))
    order by id for no key update
  );

  with judged as (
    select outcome, (sale).* from public.judge_sales(p_sales) where outcome in ('new', 'changed')
  ), saved as (
    insert into public.imported_sales (
      key_hash, source, email, product_key, script_id, amount, currency, sold_at, status, user_id
    )
    select key_hash, v_import.format, email, product_key, script_id, amount, currency, sold_at, status,
      (select id from public.profiles p where p.email = judged.email and email_verified_at is not null)
    from judged
    on conflict (key_hash) do update set
      status = excluded.status, script_id = excluded.script_id, amount = excluded.amount,
      sold_at = excluded.sold_at
  )
  select count(*) filter (where outcome = 'new'), count(*) filter (where outcome = 'changed')
  into v_added, v_changed from judged;
  perform public.review_imported_licences(v_owners);

  update public.imports set
    sales_done = v_done,
    sales_added = sales_added + v_added,
    sales_changed = sales_changed + v_changed,
    finished_at = case when v_done = sales_total then now() end
  where id = p_id returning * into v_import;
  return to_jsonb(v_import);
exception when foreign_key_violation then
  perform public.refuse('not_found', 'A chosen script no longer exists. Preview the file again.');
end;
$$;

-- Includes sales that were claimed under an address that the account has left since.
create function public.find_past_sales(p_email text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(latest order by latest.sold_at desc, latest.script_name), '[]') from (
    select s.key_hash as id, s.source, s.email, s.script_id, scripts.name as script_name,
      s.amount / 100.0 as amount, s.currency, s.sold_at, s.status, s.withheld,
      (select jsonb_build_object('id', id, 'username', username) from public.profiles where id = s.user_id)
        as owner
    from public.imported_sales s join public.scripts on scripts.id = s.script_id
    where s.email = p_email or s.user_id = (select id from public.profiles where email = p_email)
    order by s.sold_at desc limit 1000
  ) latest;
$$;

-- For a past buyer who never opened an account. Claimed sales are erased with their account.
create function public.erase_past_buyer(p_email text) returns integer
language sql set search_path = '' as $$
  select pg_advisory_xact_lock(hashtext('imported sales'));
  select public.erase_imported_sales(
    array(select key_hash from public.imported_sales where email = p_email and user_id is null)
  );
$$;

-- Access: the API alone, never a browser role.
alter table public.imports enable row level security;
alter table public.imported_products enable row level security;
revoke all on
  public.imports, public.imported_products
from public, anon, authenticated;
grant select, insert, update, delete on
  public.imports, public.imported_products
to service_role;
revoke execute on function
  public.list_imports, public.import_audit_fields, public.read_import_targets, public.begin_import,
  public.lock_import, public.create_imported_draft, public.import_products, public.judge_sales,
  public.sale_stage, public.preview_sales, public.import_sales, public.find_past_sales,
  public.erase_past_buyer
from public, anon, authenticated;
grant execute on function
  public.list_imports, public.import_audit_fields, public.read_import_targets, public.begin_import,
  public.lock_import, public.create_imported_draft, public.import_products, public.judge_sales,
  public.sale_stage, public.preview_sales, public.import_sales, public.find_past_sales,
  public.erase_past_buyer
to service_role;
