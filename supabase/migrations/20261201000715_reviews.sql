-- What owners say about a script, as shoppers read it.

create table public.reviews (
  id uuid primary key default gen_random_uuid(),
  script_id text not null references public.scripts (id) on delete cascade,
  user_id uuid not null references public.profiles (id) on delete cascade,
  stars integer not null check (stars between 1 and 5),
  -- Plain text, as are the reply and the reason.
  body text not null,
  version text not null,
  -- Follows the author's licence. A review outlives that, so that a refund cannot erase criticism.
  ownership text not null default 'owner' check (ownership in ('owner', 'refunded', 'ended')),
  reply text,
  replied_at timestamptz,
  -- Stays true when the reply is removed, so that the author is mailed only once.
  reply_announced boolean not null default false,
  hidden_reason text,
  -- Stars alone leave nothing to answer. An edit may have outdated the reply.
  awaits_reply boolean not null generated always as (
    body <> '' and hidden_reason is null and coalesce(edited_at > replied_at, reply is null)
  ) stored,
  edited_at timestamptz,
  -- Milliseconds, so that a reader can name the last review that it has.
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (user_id, script_id),
  check ((reply is null) = (replied_at is null))
);

create index on public.reviews (script_id, created_at desc, id desc);
create index on public.reviews (created_at desc, id desc);
create index on public.reviews (created_at desc) where awaits_reply;

-- Running totals, so that reading the catalogue adds nothing up. They are apart from `scripts`,
-- so that a review never touches the row that an admin is editing.
create table public.script_ratings (
  script_id text primary key references public.scripts (id) on delete cascade,
  -- Hidden reviews are in neither the count nor the sum.
  review_count integer not null default 0,
  star_sum integer not null default 0,
  hidden_count integer not null default 0,
  -- The catalogue's revision when these reviews last changed.
  revision bigint not null default 0
);

-- In PL/pgSQL, which keeps its plan: a list asks once for each script.
create function public.rating_json(p_script_id text) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v public.script_ratings;
begin
  select * into v from public.script_ratings where script_id = p_script_id;
  return jsonb_build_object(
    'rating', coalesce(round(v.star_sum::numeric / nullif(v.review_count, 0), 2), 0),
    'review_count', coalesce(v.review_count, 0),
    'reviews_revision', coalesce(v.revision, 0)
  );
end;
$$;

create function public.review_json(p_review public.reviews) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', p_review.id,
    'author', (select username from public.profiles where id = p_review.user_id),
    'stars', p_review.stars,
    'body', p_review.body,
    'version', p_review.version,
    'ownership', p_review.ownership,
    'reply', p_review.reply,
    'replied_at', p_review.replied_at,
    'edited_at', p_review.edited_at,
    'created_at', p_review.created_at
  );
$$;

-- Newest first. A page starts after a review, not at an offset, so none is skipped or repeated
-- when others are written or deleted meanwhile.
create function public.reviews_json(
  p_script_id text,
  p_limit integer,
  p_before timestamptz default 'infinity',
  p_before_id uuid default '00000000-0000-0000-0000-000000000000'
) returns jsonb
language sql stable set search_path = '' as $$
  select public.rating_json(p_script_id) || jsonb_build_object(
    'hidden_count', coalesce(
      (select hidden_count from public.script_ratings where script_id = p_script_id), 0
    ),
    'reviews', to_jsonb(found[:p_limit]),
    'has_more', cardinality(found) > p_limit
  )
  from (
    select array(
      select public.review_json(r) from public.reviews r
      where r.script_id = p_script_id and r.hidden_reason is null
        and (r.created_at, r.id) < (p_before, p_before_id)
      order by r.created_at desc, r.id desc limit p_limit + 1
    ) as found
  ) page;
$$;

create function public.page_reviews(
  p_script_id text,
  p_limit integer,
  p_before timestamptz default 'infinity',
  p_before_id uuid default '00000000-0000-0000-0000-000000000000'
) returns jsonb
language sql stable set search_path = '' as $$
  select public.reviews_json(id, p_limit, p_before, p_before_id)
  from public.scripts where id = p_script_id and is_listed;
$$;

-- Access: the API alone, never a browser role.
alter table public.reviews enable row level security;
alter table public.script_ratings enable row level security;
revoke all on
  public.reviews, public.script_ratings
from public, anon, authenticated;
grant select, insert, update, delete on
  public.reviews, public.script_ratings
to service_role;
revoke execute on function
  public.rating_json, public.review_json, public.reviews_json, public.page_reviews
from public, anon, authenticated;
grant execute on function
  public.rating_json, public.review_json, public.reviews_json, public.page_reviews
to service_role;
