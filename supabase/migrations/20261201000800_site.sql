-- How far the static site lags behind the database, and when to rebuild it.

-- One row, not a sequence: its lock makes revisions commit in order, so a reader that has seen
-- revision N has seen every change up to N.
create table public.site_state (
  singleton boolean primary key default true check (singleton),
  revision bigint not null default 0,
  -- These two follow the seller's edits alone, and not buyers' reviews.
  edited_revision bigint not null default 0,
  changed_at timestamptz not null default now(),
  requested_revision bigint not null default 0
);

insert into public.site_state default values;

-- No foreign key: a deleted script must still be reported as withdrawn.
create table public.script_revisions (
  script_id text primary key,
  revision bigint not null
);

create index on public.script_revisions (revision);

create table public.site_builds (
  id uuid primary key default gen_random_uuid(),
  revision bigint not null,
  requested_at timestamptz not null default now()
);

-- A change that open pages fetch, but that is not worth a deploy of its own. Returns its revision.
create function public.note_live_change(p_script_ids text[]) returns bigint
language sql set search_path = '' as $$
  with bumped as (
    update public.site_state set revision = revision + 1 where singleton returning revision
  ), noted as (
    insert into public.script_revisions (script_id, revision)
    select script_id, bumped.revision from unnest(p_script_ids) as script_id, bumped
    on conflict (script_id) do update set revision = excluded.revision
  )
  select revision from bumped;
$$;

create function public.note_site_change(p_script_ids text[]) returns void
language sql set search_path = '' as $$
  select public.note_live_change(p_script_ids);
  update public.site_state set edited_revision = revision, changed_at = now() where singleton;
$$;

create function public.on_script_change() returns trigger
language plpgsql set search_path = '' as $$
begin
  if old.is_listed or new.is_listed then
    perform public.note_site_change(array[coalesce(new.id, old.id)]);
  end if;
  return null;
end;
$$;

-- A download changes the count but not `updated_at`, and is not worth a deploy.
create trigger note_site_change after insert or delete or update of updated_at on public.scripts
for each row execute function public.on_script_change();

create function public.on_category_change() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.note_site_change(array(
    select s.id from public.script_categories sc join public.scripts s on s.id = sc.script_id
    where sc.category_id = new.id and s.is_listed
  ));
  return null;
end;
$$;

create trigger note_site_change after insert or delete or update on public.categories
for each row execute function public.on_category_change();

create function public.on_settings_change() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.note_site_change('{}');
  return null;
end;
$$;

-- The settings that shape the public pages, the ways to pay among them.
create function public.shown_settings(s public.settings) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_array(
    s.store_name, s.description, s.contact_email, s.logo_url, s.favicon_url, s.social_links,
    s.currency, s.tax, s.stripe_enabled, s.stripe_publishable_key, s.secrets -> 'stripe_secret_key',
    s.secrets -> 'stripe_webhook_secret', s.paypal_enabled, s.paypal_client_id, s.paypal_webhook_id,
    s.secrets -> 'paypal_client_secret'
  );
$$;

create trigger note_site_change after update on public.settings
for each row when (public.shown_settings(old) <> public.shown_settings(new))
execute function public.on_settings_change();

create function public.site_revision() returns bigint
language sql stable set search_path = '' as $$
  select revision from public.site_state;
$$;

create function public.catalogue_changes(p_since bigint) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'revision', st.revision,
    'settings', case when st.revision > p_since then public.read_settings() end,
    'categories', case when st.revision > p_since then public.list_categories(false) end,
    'scripts', coalesce((
      select jsonb_agg(public.script_summary_json(s) order by s.created_at desc)
      from public.script_revisions r join public.scripts s on s.id = r.script_id
      where r.revision > p_since and s.is_listed
    ), '[]'),
    'withdrawn', array(
      select r.script_id from public.script_revisions r
      where r.revision > p_since
        and not exists (select from public.scripts s where s.id = r.script_id and s.is_listed)
    )
  )
  from public.site_state st;
$$;

create function public.rebuilds_this_month() returns bigint
language sql stable set search_path = '' as $$
  select count(*) from public.site_builds where requested_at >= date_trunc('month', now(), 'UTC');
$$;

-- A deploy costs money, so edits are batched until they go quiet, under a monthly cap.
-- Reviews alone get one after a week without any, and only from the first half of the cap.
create function public.request_rebuild(p_quiet_seconds integer, p_monthly_cap integer) returns void
language sql set search_path = '' as $$
  with due as (
    update public.site_state set requested_revision = revision
    where revision > requested_revision
      and changed_at <= now() - make_interval(secs => p_quiet_seconds)
      and p_monthly_cap > public.rebuilds_this_month()
      and (edited_revision > requested_revision or (
        p_monthly_cap / 2 > public.rebuilds_this_month()
        and not exists (select from public.site_builds where requested_at > now() - interval '7 days')
      ))
    returning revision
  ), build as (
    insert into public.site_builds (revision) select revision from due returning revision
  )
  select public.enqueue('rebuild_site', jsonb_build_object('revision', revision)) from build;
$$;

-- The seller's own request. A second click joins the build that the first one asked for.
create function public.rebuild_now() returns void
language sql set search_path = '' as $$
  with asked as (
    update public.site_state set requested_revision = revision
    where revision > requested_revision or not exists (
      select from public.site_builds where requested_at > now() - interval '1 minute'
    )
    returning revision
  ), build as (
    insert into public.site_builds (revision) select revision from asked returning revision
  )
  select public.enqueue('rebuild_site', jsonb_build_object('revision', revision)) from build;
$$;

create function public.site_status() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'revision', edited_revision,
    'hasWaitingEdits', edited_revision > requested_revision,
    'lastRebuildAt', (select max(requested_at) from public.site_builds),
    'lastRebuildError', (
      select last_error from public.outbox where kind = 'rebuild_site'
      order by created_at desc limit 1
    ),
    'rebuildsThisMonth', public.rebuilds_this_month(),
    'monthlyCap', (select rebuild_cap from public.settings)
  )
  from public.site_state;
$$;

-- Access: the API alone, never a browser role.
alter table public.site_state enable row level security;
alter table public.script_revisions enable row level security;
alter table public.site_builds enable row level security;
revoke all on
  public.site_state, public.script_revisions, public.site_builds
from public, anon, authenticated;
grant select, insert, update, delete on
  public.site_state, public.script_revisions, public.site_builds
to service_role;
revoke execute on function
  public.note_live_change, public.note_site_change, public.on_script_change, public.on_category_change,
  public.on_settings_change, public.shown_settings, public.site_revision, public.catalogue_changes,
  public.rebuilds_this_month, public.request_rebuild, public.rebuild_now, public.site_status
from public, anon, authenticated;
grant execute on function
  public.note_live_change, public.note_site_change, public.on_script_change, public.on_category_change,
  public.on_settings_change, public.shown_settings, public.site_revision, public.catalogue_changes,
  public.rebuilds_this_month, public.request_rebuild, public.rebuild_now, public.site_status
to service_role;
