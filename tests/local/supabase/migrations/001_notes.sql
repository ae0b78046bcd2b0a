create extension citext with schema extensions;
create extension pg_trgm with schema extensions;

create table public.notes (
  id uuid primary key default gen_random_uuid(),
  title extensions.citext not null unique,
  body jsonb,
  price numeric(6, 2) check (price >= 0),
  created_at timestamptz not null default now()
);
alter table public.notes enable row level security;
grant all on public.notes to service_role;

-- Anyone may ask, and row-level security shows them nothing.
create table public.secrets (value text primary key);
alter table public.secrets enable row level security;
grant select on public.secrets to anon, service_role;
insert into public.secrets values ('hidden');

create table public.logins (
  session_id uuid primary key references auth.sessions (id) on delete cascade,
  user_id uuid not null references auth.users (id) on delete cascade
);

create function public.trim_title() returns trigger language plpgsql as $$
begin
  new.title := btrim(new.title);
  return new;
end $$;
create trigger trim_title before insert on public.notes
  for each row execute function public.trim_title();

create function public.add_note(title text, body jsonb default null, refuse boolean default false)
returns jsonb language plpgsql as $$
begin
  insert into public.notes (title, body) values (title, body);
  if refuse then
    raise exception using errcode = 'PT409', message = 'Refused', detail = 'note_refused', hint = 'Ask again';
  end if;
  return jsonb_build_object('type', jsonb_typeof(body), 'body', body);
end $$;

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types) values
  ('media', 'media', true, 1000, array['image/png']),
  ('files', 'files', false, 104857600, null),
  ('staging', 'staging', false, 104857600, null);
