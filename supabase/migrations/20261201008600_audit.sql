-- Who changed what in the admin, with each changed field before and after.

create table public.audit_log (
  id uuid primary key default gen_random_uuid(),
  actor_id uuid references public.profiles (id) on delete set null,
  -- A copy, so that deleting an admin does not hide what they did.
  actor_name text not null,
  action text not null,
  subject_kind text not null,
  subject_id text,
  before jsonb,
  after jsonb,
  -- A row is written before the change. False for good means that the function died meanwhile.
  finished boolean not null default false,
  created_at timestamptz not null default clock_timestamp()
);

create index on public.audit_log (created_at desc);
create index on public.audit_log (actor_id);
create index on public.audit_log (subject_id);

-- The fields of a thing that are worth comparing. A secret appears only as a mark that changes with it.
create function public.audit_snapshot(p_kind text, p_id text) returns jsonb
language sql stable set search_path = '' as $$
  select case p_kind
    when 'script' then (
      select public.script_json(s) - '{id, description, is_listed, download_count, creator,
        created_by, created_at, updated_at, price, sale_price, categories, releases,
        install_order, rating, review_count, reviews_revision, latest_reviews, store_sale}'::text[]
        || jsonb_build_object(
          'price', s.price / 100.0,
          'sale_price', s.sale_price / 100.0,
          'categories', jsonb_path_query_array(public.script_summary_json(s), '$.categories[*].name'),
          'file_uploaded_at', (public.current_release(s.id)).created_at
        ) || public.release_audit_fields(s.id)
      from public.scripts s where id = p_id
    )
    when 'category' then (
      select jsonb_build_object('name', name, 'description', description)
      from public.categories where id = key.id
    )
    when 'order' then (
      select jsonb_build_object(
        'status', status, 'notes', notes, 'refunded', refunded / 100.0,
        'refundable', public.refundable_amount(o) / 100.0,
        'refund_requests', array(
          select status from public.refund_requests where order_id = o.id order by created_at
        )
      )
      from public.orders o where id = key.id
    )
    when 'user' then (
      select jsonb_build_object(
        'username', username, 'role', role, 'status', status, 'notes', notes,
        'scripts', public.list_owned_scripts(id),
        'discord_linked', public.discord_link_json(id) is not null
      )
      from public.profiles where id = key.id
    )
    when 'message' then (
      select jsonb_build_object('answered', answered_at is not null)
      from public.contact_messages where id = key.id
    )
    when 'alert' then (
      select jsonb_build_object('kind', kind, 'order_id', order_id)
      from public.alerts where id = key.id
    )
    when 'token' then (
      select public.api_token_json(t) - '{id, last_used_at, created_at}'::text[]
      from public.api_tokens t where id = key.id
    )
    when 'review' then public.review_audit_fields(key.id)
    when 'bundle' then public.bundle_audit_fields(key.id)
    when 'sale' then public.store_sale_audit_fields()
    when 'import' then public.import_audit_fields(key.id)
    when 'adaptation' then public.adaptation_audit_fields(key.id)
    when 'coupon' then public.coupon_audit_fields(key.id)
    when 'settings' then (
      select to_jsonb(s) - '{singleton, secrets, tax, uploaded_pictures}'::text[] || s.tax || coalesce((
        select jsonb_object_agg(name, 'secret ' || left(md5(sealed), 6))
        from jsonb_each_text(s.secrets) as secret (name, sealed)
      ), '{}') || public.discord_audit_fields()
      from public.settings s
    )
  end
  from (select case when p_id ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then p_id::uuid end as id) key;
$$;

-- A refund request or a dispute is logged as a change to its order.
create function public.begin_audit(p_actor_id uuid, p_action text, p_kind text, p_id text default null)
returns uuid
language sql set search_path = '' as $$
  insert into public.audit_log (actor_id, actor_name, action, subject_kind, subject_id, before)
  select p.id, p.username, p_action, p_kind, subject.id, public.audit_snapshot(p_kind, subject.id)
  from public.profiles p, (
    select coalesce(
      (select order_id::text from public.refund_requests where p_kind = 'order' and id::text = lower(p_id)),
      (select order_id::text from public.disputes where p_kind = 'order' and id::text = lower(p_id)),
      lower(p_id)
    ) as id
  ) subject
  where p.id = p_actor_id
  returning id;
$$;

create function public.fields_unlike(p_these jsonb, p_others jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_these)
  where value <> coalesce(p_others -> key, 'null');
$$;

-- Keeps only the fields that changed. A refused call that changed nothing leaves no entry.
create function public.finish_audit(p_id uuid, p_succeeded boolean, p_created_id text default null)
returns void
language sql set search_path = '' as $$
  update public.audit_log a set
    finished = true,
    subject_id = coalesce(a.subject_id, p_created_id),
    (before, after) = (
      select public.fields_unlike(a.before, latest), public.fields_unlike(latest, a.before)
      from public.audit_snapshot(a.subject_kind, coalesce(a.subject_id, p_created_id)) latest
    )
  where id = p_id;
  delete from public.audit_log where id = p_id and not p_succeeded and before = after;
$$;

create function public.page_audit_log(p_offset integer, p_limit integer, p_search text default '')
returns jsonb
language sql stable set search_path = '' as $$
  with matching as (
    select id, created_at from public.audit_log
    where strpos(lower(concat_ws(' ', actor_name, action, subject_id)), lower(p_search)) > 0
  )
  select jsonb_build_object(
    'total', (select count(*) from matching),
    'entries', coalesce(jsonb_agg(a order by a.created_at desc), '[]')
  )
  from public.audit_log a
  where id in (select id from matching order by created_at desc offset p_offset limit p_limit);
$$;

-- The log keeps that something was done to a person who has been erased, but not what it said of them.
create function public.on_audited_profile_erased() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.audit_log
  set before = before - '{username, notes}'::text[], after = after - '{username, notes}'::text[]
  where subject_id = old.id::text
    or subject_id in (select id::text from public.orders where user_id = old.id);
  return old;
end;
$$;

create trigger erase_from_audit_log before delete on public.profiles
for each row execute function public.on_audited_profile_erased();

-- Access: the API alone, never a browser role.
alter table public.audit_log enable row level security;
revoke all on
  public.audit_log
from public, anon, authenticated;
grant select, insert, update, delete on
  public.audit_log
to service_role;
revoke execute on function
  public.audit_snapshot, public.begin_audit, public.fields_unlike, public.finish_audit,
  public.page_audit_log, public.on_audited_profile_erased
from public, anon, authenticated;
grant execute on function
  public.audit_snapshot, public.begin_audit, public.fields_unlike, public.finish_audit,
  public.page_audit_log, public.on_audited_profile_erased
to service_role;
