-- Scripts, their categories and their uploads.

create table public.categories (
  id uuid primary key default gen_random_uuid(),
  slug text not null unique,
  name text not null,
  description text not null default ''
);

create unique index categories_name_key on public.categories (lower(name));

create table public.scripts (
  -- Permanent: links, carts and licences name it.
  id text primary key check (id ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
  name text not null,
  description text not null,
  short_description text not null,
  full_description text not null,
  installation_guide text not null,
  version text not null,
  price public.cents not null,
  -- Null while the sale is switched off.
  sale_price public.cents,
  sale_starts_at timestamptz,
  sale_ends_at timestamptz,
  status text not null check (status in ('draft', 'active', 'inactive', 'coming_soon', 'archived')),
  is_listed boolean not null generated always as (status in ('active', 'coming_soon')) stored,
  is_featured boolean not null,
  features text[] not null,
  requirements text[] not null,
  compatibility text[] not null,
  faq jsonb not null,
  video_url text,
  -- Keys in the `media` bucket.
  thumbnail_key text,
  screenshot_keys text[] not null,
  download_count integer not null default 0,
  created_by uuid references public.profiles (id) on delete set null,
  created_at timestamptz not null default now(),
  -- Milliseconds, so that an editor can send back exactly what it read.
  updated_at timestamptz(3) not null default now()
);

create index on public.scripts (created_by);

create table public.script_categories (
  script_id text not null references public.scripts (id) on delete cascade,
  category_id uuid not null references public.categories (id),
  position integer not null,
  primary key (script_id, category_id)
);

create index on public.script_categories (category_id);

-- A file on its way in. Saving a script consumes the row; what is left is swept.
create table public.uploads (
  -- Also its key in the `staging` bucket.
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('image', 'script')),
  file_name text not null,
  -- Both are set once the file has been checked and is at its final key.
  stored_key text,
  file_size integer,
  -- All three are set once a script's file has been inspected, so that it is read only once.
  sha256 text,
  inspection jsonb,
  files jsonb,
  created_at timestamptz not null default now()
);

create function public.begin_upload(p_kind text, p_file_name text) returns uuid
language sql set search_path = '' as $$
  insert into public.uploads (kind, file_name) values (p_kind, p_file_name) returning id;
$$;

create function public.read_upload(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(u) - 'files' from public.uploads u where id = p_id;
$$;

create function public.accept_upload(p_id uuid, p_stored_key text, p_file_size integer) returns void
language sql set search_path = '' as $$
  update public.uploads set stored_key = p_stored_key, file_size = p_file_size where id = p_id;
  -- The signed URL lasts two hours, and could put another file under the emptied key.
  select public.discard_files('staging', array[p_id::text], interval '3 hours');
$$;

create function public.record_inspection(
  p_id uuid, p_sha256 text, p_inspection jsonb, p_files jsonb
) returns void
language sql set search_path = '' as $$
  update public.uploads set sha256 = p_sha256, inspection = p_inspection, files = p_files
  where id = p_id;
$$;

-- Keeps one file from serving two scripts or releases.
create function public.consume_upload(p_id uuid) returns public.uploads
language plpgsql set search_path = '' as $$
declare
  v_upload public.uploads;
begin
  delete from public.uploads where id = p_id returning * into v_upload;
  if not found then
    perform public.refuse('invalid_input', 'An upload was already used. Upload the file again.');
  end if;
  return v_upload;
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.categories enable row level security;
alter table public.scripts enable row level security;
alter table public.script_categories enable row level security;
alter table public.uploads enable row level security;
revoke all on
  public.categories, public.scripts, public.script_categories, public.uploads
from public, anon, authenticated;
grant select, insert, update, delete on
  public.categories, public.scripts, public.script_categories, public.uploads
to service_role;
revoke execute on function
  public.begin_upload, public.read_upload, public.accept_upload, public.record_inspection,
  public.consume_upload
from public, anon, authenticated;
grant execute on function
  public.begin_upload, public.read_upload, public.accept_upload, public.record_inspection,
  public.consume_upload
to service_role;
