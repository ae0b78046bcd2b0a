-- Scripts, their categories and their files.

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

-- Each uploaded file, never overwritten. The newest is the one that buyers get.
create table public.releases (
  id uuid primary key default gen_random_uuid(),
  script_id text not null references public.scripts (id) on delete cascade,
  version text not null,
  file_key text not null unique,
  file_name text not null,
  file_size integer not null,
  created_at timestamptz not null default clock_timestamp()
);

create index on public.releases (script_id, created_at desc);

-- A file on its way in. Saving a script consumes the row; what is left is swept.
create table public.uploads (
  -- Also its key in the `staging` bucket.
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('image', 'script')),
  file_name text not null,
  -- Both are set once the file has been checked and is at its final key.
  stored_key text,
  file_size integer,
  created_at timestamptz not null default now()
);

create function public.begin_upload(p_kind text, p_file_name text) returns uuid
language sql set search_path = '' as $$
  insert into public.uploads (kind, file_name) values (p_kind, p_file_name) returning id;
$$;

create function public.read_upload(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(u) from public.uploads u where id = p_id;
$$;

create function public.accept_upload(p_id uuid, p_stored_key text, p_file_size integer) returns void
language sql set search_path = '' as $$
  update public.uploads set stored_key = p_stored_key, file_size = p_file_size where id = p_id;
  -- The signed URL lasts two hours, and could put another file under the emptied key.
  select public.discard_files('staging', array[p_id::text], interval '3 hours');
$$;

create function public.current_release(p_script_id text) returns public.releases
language sql stable set search_path = '' as $$
  select * from public.releases where script_id = p_script_id order by created_at desc limit 1;
$$;

create function public.script_summary_json(p_script public.scripts) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', p_script.id,
    'name', p_script.name,
    'description', p_script.description,
    'short_description', p_script.short_description,
    'version', p_script.version,
    'price', p_script.price,
    'sale_price', p_script.sale_price,
    'sale_starts_at', p_script.sale_starts_at,
    'sale_ends_at', p_script.sale_ends_at,
    'status', p_script.status,
    'is_featured', p_script.is_featured,
    'thumbnail_key', p_script.thumbnail_key,
    'download_count', p_script.download_count,
    'created_at', p_script.created_at,
    'updated_at', p_script.updated_at,
    'categories', coalesce((
      select jsonb_agg(
        jsonb_build_object('id', c.id, 'name', c.name, 'slug', c.slug) order by sc.position
      )
      from public.script_categories sc join public.categories c on c.id = sc.category_id
      where sc.script_id = p_script.id
    ), '[]')
  );
$$;

create function public.script_json(p_script public.scripts) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(p_script) || public.script_summary_json(p_script) || jsonb_build_object(
    'file_name', r.file_name,
    'file_size', r.file_size,
    'creator', (select username from public.profiles where id = p_script.created_by)
  )
  from public.current_release(p_script.id) r;
$$;

-- Lists are single JSON values, because the Data API silently cuts a set of rows at 1,000.
create function public.list_scripts(p_with_unlisted boolean) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.script_summary_json(s) order by s.created_at desc, s.id), '[]')
  from public.scripts s
  where s.is_listed or (p_with_unlisted and s.status <> 'archived');
$$;

create function public.page_listed_scripts(p_after text, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.script_json(s) order by s.id), '[]')
  from public.scripts s
  where s.id in (
    select id from public.scripts where is_listed and id > p_after order by id limit p_limit
  );
$$;

create function public.read_script(p_id text, p_with_unlisted boolean) returns jsonb
language sql stable set search_path = '' as $$
  select public.script_json(s) from public.scripts s
  where s.id = p_id and (s.is_listed or (p_with_unlisted and s.status <> 'archived'));
$$;

create function public.category_json(p_category public.categories, p_with_unlisted boolean)
returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(p_category) || jsonb_build_object('script_count', count(*))
  from public.script_categories sc join public.scripts s on s.id = sc.script_id
  where sc.category_id = p_category.id and (s.is_listed or p_with_unlisted);
$$;

create function public.list_categories(p_with_unlisted boolean) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.category_json(c, p_with_unlisted) order by lower(c.name)), '[]')
  from public.categories c;
$$;

-- Access: the API alone, never a browser role.
alter table public.categories enable row level security;
alter table public.scripts enable row level security;
alter table public.script_categories enable row level security;
alter table public.releases enable row level security;
alter table public.uploads enable row level security;
revoke all on
  public.categories, public.scripts, public.script_categories, public.releases, public.uploads
from public, anon, authenticated;
grant select, insert, update, delete on
  public.categories, public.scripts, public.script_categories, public.releases, public.uploads
to service_role;
revoke execute on function
  public.begin_upload, public.read_upload, public.accept_upload, public.current_release,
  public.script_summary_json, public.script_json, public.list_scripts, public.page_listed_scripts,
  public.read_script, public.category_json, public.list_categories
from public, anon, authenticated;
grant execute on function
  public.begin_upload, public.read_upload, public.accept_upload, public.current_release,
  public.script_summary_json, public.script_json, public.list_scripts, public.page_listed_scripts,
  public.read_script, public.category_json, public.list_categories
to service_role;
