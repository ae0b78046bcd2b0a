-- An author's own review, and what follows when a review changes.

-- Deleting a review removes its stars and words, and leaves this for the author's next one. So
-- writing it again neither sheds the seller's reply or moderation, nor moves it to the top.
create table public.deleted_reviews (
  user_id uuid not null references public.profiles (id) on delete cascade,
  script_id text not null references public.scripts (id) on delete cascade,
  reply text,
  replied_at timestamptz,
  reply_announced boolean not null,
  hidden_reason text,
  created_at timestamptz(3) not null,
  primary key (user_id, script_id)
);

create index on public.deleted_reviews (script_id);

-- Why someone may not write or edit a review; null if they may.
create function public.review_obstacle(p_user_id uuid, p_script_id text) returns text
language sql stable set search_path = '' as $$
  select case
    when exists (select from public.profiles where id = p_user_id and role = 'admin') then 'admin'
    when not exists (
      select from public.licences
      where user_id = p_user_id and script_id = p_script_id and status = 'active'
    ) then 'no_licence'
  end;
$$;

create function public.read_own_review(p_user_id uuid, p_script_id text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'obstacle', public.review_obstacle(p_user_id, p_script_id),
    'review', (
      select public.review_json(r) from public.reviews r
      where user_id = p_user_id and script_id = p_script_id
    ),
    'hidden_reason', coalesce(
      (select hidden_reason from public.reviews where user_id = p_user_id and script_id = p_script_id),
      (
        select hidden_reason from public.deleted_reviews
        where user_id = p_user_id and script_id = p_script_id
      )
    ),
    'reviews_revision', public.rating_json(p_script_id) -> 'reviews_revision'
  );
$$;

-- The version that the author downloaded last; before any download, the current one.
create function public.reviewed_version(p_user_id uuid, p_script_id text) returns text
language sql stable set search_path = '' as $$
  select coalesce((
    select r.version from public.licences l
    join public.downloads d on d.licence_id = l.id
    join public.releases r on r.id = d.release_id
    where l.user_id = p_user_id and l.script_id = p_script_id
    order by d.created_at desc limit 1
  ), (select version from public.scripts where id = p_script_id));
$$;

-- Returns whether the review is new. The buyer's lock makes two saves, or a save and a refund,
-- take turns.
create function public.save_review(p_user_id uuid, p_script_id text, p_stars integer, p_body text)
returns boolean
language plpgsql set search_path = '' as $$
declare
  v_version text := public.reviewed_version(p_user_id, p_script_id);
  v_review public.reviews;
begin
  perform public.lock_buyer(p_user_id);
  case public.review_obstacle(p_user_id, p_script_id)
    when 'admin' then
      perform public.refuse('forbidden', 'Administrators cannot review the store’s own scripts.');
    when 'no_licence' then
      perform public.refuse('not_owned', 'Only someone with an active licence can review this script.');
    else null;
  end case;

  if exists (select from public.reviews where user_id = p_user_id and script_id = p_script_id) then
    update public.reviews set stars = p_stars, body = p_body, version = v_version, edited_at = now()
    where user_id = p_user_id and script_id = p_script_id and (stars, body) <> (p_stars, p_body);
    return false;
  end if;

  with earlier as (
    delete from public.deleted_reviews
    where user_id = p_user_id and script_id = p_script_id returning *
  )
  insert into public.reviews (
    user_id, script_id, stars, body, version, edited_at,
    reply, replied_at, reply_announced, hidden_reason, created_at
  )
  select user_id, script_id, p_stars, p_body, v_version, now(),
    reply, replied_at, reply_announced, hidden_reason, created_at
  from earlier;
  if found then return true; end if;

  insert into public.reviews (user_id, script_id, stars, body, version)
  values (p_user_id, p_script_id, p_stars, p_body, v_version)
  returning * into v_review;

  perform public.enqueue(
    'review_written',
    public.admin_review_json(v_review) || jsonb_build_object('to', public.seller_address()),
    p_user_id
  )
  where public.seller_address() is not null;
  return true;
end;
$$;

create function public.delete_review(p_user_id uuid, p_script_id text) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.lock_buyer(p_user_id);
  with deleted as (
    delete from public.reviews where user_id = p_user_id and script_id = p_script_id returning *
  )
  insert into public.deleted_reviews (
    user_id, script_id, reply, replied_at, reply_announced, hidden_reason, created_at
  )
  select user_id, script_id, reply, replied_at, reply_announced, hidden_reason, created_at
  from deleted;
  if not found then
    perform public.refuse('not_found', 'You have not reviewed this script.');
  end if;
end;
$$;

create function public.export_reviews(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(entry order by entry ->> 'script_id'), '[]') from (
    select public.review_json(r)
      || jsonb_build_object('script_id', script_id, 'hidden_reason', hidden_reason) as entry
    from public.reviews r where user_id = p_user_id
    union all
    select to_jsonb(d) - '{user_id, reply_announced}'::text[] || '{"deleted": true}'
    from public.deleted_reviews d where user_id = p_user_id
  ) entries;
$$;

create function public.note_review_change(p_script_id text) returns void
language plpgsql set search_path = '' as $$
declare
  v_revision bigint := public.note_live_change(array(
    select id from public.scripts where id = p_script_id and is_listed
  ));
begin
  insert into public.script_ratings (script_id, revision)
  select id, v_revision from public.scripts where id = p_script_id
  on conflict (script_id) do update set revision = excluded.revision;
end;
$$;

-- Adds a review to its script's totals, or with a sign of -1 takes it out.
create function public.tally_review(p_review public.reviews, p_sign integer) returns void
language sql set search_path = '' as $$
  update public.script_ratings set
    review_count = review_count + p_sign * (p_review.hidden_reason is null)::integer,
    star_sum = star_sum + p_sign * (p_review.hidden_reason is null)::integer * p_review.stars,
    hidden_count = hidden_count + p_sign * (p_review.hidden_reason is not null)::integer
  where script_id = p_review.script_id;
$$;

-- It runs as its owner because an erasure arrives under Supabase Auth's role.
create function public.on_review_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.note_review_change(coalesce(new.script_id, old.script_id));
  if tg_op <> 'INSERT' then perform public.tally_review(old, -1); end if;
  if tg_op <> 'DELETE' then perform public.tally_review(new, 1); end if;
  -- Moderation is the seller's own edit: what is hidden should leave the built page soon.
  if tg_op = 'UPDATE' and (old.hidden_reason is null) <> (new.hidden_reason is null) then
    perform public.note_site_change('{}');
  end if;
  return null;
end;
$$;

-- These triggers wait for the commit. The catalogue's revision is then the last lock that a refund
-- or an erasure takes, so it cannot be part of a deadlock.
create constraint trigger tally_review after insert or update or delete on public.reviews
initially deferred for each row execute function public.on_review_change();

create function public.ownership_of(p_user_id uuid, p_script_id text) returns text
language sql stable set search_path = '' as $$
  select case
    when l.status <> 'revoked' then 'owner'
    when not l.withheld and (o.status = 'refunded' or exists (select from public.standing_refunds(o.id)))
      then 'refunded'
    else 'ended'
  end
  from public.licences l
  left join public.order_items i on i.id = l.order_item_id
  left join public.orders o on o.id = i.order_id
  where l.user_id = p_user_id and l.script_id = p_script_id
  order by l.status = 'revoked', l.created_at desc limit 1;
$$;

create function public.on_reviewer_licence_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.reviews set ownership = public.ownership_of(user_id, script_id)
  where user_id = new.user_id and script_id = new.script_id
    and ownership <> public.ownership_of(user_id, script_id);
  return null;
end;
$$;

create constraint trigger mark_review after insert or update of status on public.licences
initially deferred for each row execute function public.on_reviewer_licence_change();

create function public.on_reviewer_renamed() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.note_review_change(script_id) from public.reviews where user_id = new.id;
  return null;
end;
$$;

create constraint trigger rename_reviewer after update of username on public.profiles
initially deferred for each row when (old.username <> new.username)
execute function public.on_reviewer_renamed();

-- An erased person's name and words should leave the built pages soon. A review that they deleted
-- earlier may still be there too.
create function public.on_reviewer_erased() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.note_site_change('{}')
  where not exists (select from public.profiles where id = old.user_id);
  return null;
end;
$$;

create constraint trigger erase_reviewer after delete on public.reviews
initially deferred for each row execute function public.on_reviewer_erased();

create constraint trigger erase_reviewer after delete on public.deleted_reviews
initially deferred for each row execute function public.on_reviewer_erased();

-- Access: the API alone, never a browser role.
alter table public.deleted_reviews enable row level security;
revoke all on
  public.deleted_reviews
from public, anon, authenticated;
grant select, insert, update, delete on
  public.deleted_reviews
to service_role;
revoke execute on function
  public.review_obstacle, public.read_own_review, public.reviewed_version, public.save_review,
  public.delete_review, public.export_reviews, public.note_review_change, public.tally_review,
  public.on_review_change, public.ownership_of, public.on_reviewer_licence_change,
  public.on_reviewer_renamed, public.on_reviewer_erased
from public, anon, authenticated;
grant execute on function
  public.review_obstacle, public.read_own_review, public.reviewed_version, public.save_review,
  public.delete_review, public.export_reviews, public.note_review_change, public.tally_review,
  public.on_review_change, public.ownership_of, public.on_reviewer_licence_change,
  public.on_reviewer_renamed, public.on_reviewer_erased
to service_role;
