-- The versions of each script.

-- A release's version and file never change. What the seller says about it can be corrected.
create table public.releases (
  id uuid primary key default gen_random_uuid(),
  script_id text not null references public.scripts (id) on delete cascade,
  version text not null,
  -- Plain text.
  changelog text not null default '',
  -- Shared by two releases when a script was given a new version number but no new file.
  file_key text not null,
  file_name text not null,
  file_size integer not null,
  sha256 text not null check (sha256 ~ '^[0-9a-f]{64}$'),
  -- Both are null when nothing is known.
  needs jsonb,
  install_order jsonb,
  is_security_fix boolean not null default false,
  -- Whether the seller asked for owners to be told.
  notify boolean not null default false,
  -- The one that a download gives unless another is named. After a rollback it is not the newest.
  is_current boolean not null default false,
  -- When another release last took its place.
  superseded_at timestamptz,
  withdrawn_at timestamptz,
  withdrawn_reason text,
  created_at timestamptz not null default clock_timestamp(),
  check ((withdrawn_at is null) = (withdrawn_reason is null)),
  check (withdrawn_at is null or not is_current)
);

create index on public.releases (script_id, created_at desc);
create unique index releases_current_key on public.releases (script_id) where is_current;
create unique index releases_version_key on public.releases (script_id, version)
where withdrawn_at is null;

-- What the file holds. It can run to megabytes, so it is kept apart from what every page reads.
create table public.release_contents (
  release_id uuid primary key references public.releases (id) on delete cascade,
  inspection jsonb not null,
  -- [{path, size, crc32}]; empty unless the file is a zip.
  files jsonb not null
);

-- A row of nulls when every release has been withdrawn.
create function public.current_release(p_script_id text) returns public.releases
language sql stable set search_path = '' as $$
  select * from public.releases where script_id = p_script_id and is_current;
$$;

create function public.release_json(p_release public.releases) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', p_release.id,
    'version', p_release.version,
    'changelog', p_release.changelog,
    'file_size', p_release.file_size,
    'sha256', p_release.sha256,
    'is_security_fix', p_release.is_security_fix,
    'withdrawn', p_release.withdrawn_at is not null,
    'is_current', p_release.is_current,
    'created_at', p_release.created_at
  );
$$;

-- Newest first; all of them unless a limit is given.
create function public.releases_json(p_script_id text, p_limit integer default null) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.release_json(r) order by r.created_at desc), '[]')
  from public.releases r
  where r.id in (
    select id from public.releases where script_id = p_script_id
    order by created_at desc limit p_limit
  );
$$;

create function public.list_releases(p_script_id text) returns jsonb
language sql stable set search_path = '' as $$
  select public.releases_json(id) from public.scripts where id = p_script_id and is_listed;
$$;

-- Access: the API alone, never a browser role.
alter table public.releases enable row level security;
alter table public.release_contents enable row level security;
revoke all on public.releases, public.release_contents from public, anon, authenticated;
grant select, insert, update, delete on public.releases, public.release_contents to service_role;
revoke execute on function
  public.current_release, public.release_json, public.releases_json, public.list_releases
from public, anon, authenticated;
grant execute on function
  public.current_release, public.release_json, public.releases_json, public.list_releases
to service_role;
