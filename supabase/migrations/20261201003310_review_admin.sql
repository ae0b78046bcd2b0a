-- The seller's replies and moderation. Nothing here changes an author's stars or words.

create function public.admin_review_json(p_review public.reviews) returns jsonb
language sql stable set search_path = '' as $$
  select public.review_json(p_review) || jsonb_build_object(
    'user_id', p_review.user_id,
    'script_id', p_review.script_id,
    'script_name', (select name from public.scripts where id = p_review.script_id),
    'hidden_reason', p_review.hidden_reason
  );
$$;

create function public.page_admin_reviews(
  p_offset integer,
  p_limit integer,
  p_script_id text default null,
  p_stars integer default null,
  p_status text default null
) returns jsonb
language sql stable set search_path = '' as $$
  with matching as (
    select id, created_at from public.reviews
    where coalesce(script_id = p_script_id, true) and coalesce(stars = p_stars, true)
      and case p_status
        when 'unanswered' then awaits_reply
        when 'hidden' then hidden_reason is not null
        else true
      end
  )
  select jsonb_build_object(
    'total', (select count(*) from matching),
    'reviews', coalesce(
      jsonb_agg(public.admin_review_json(r) order by r.created_at desc, r.id desc), '[]'
    )
  )
  from public.reviews r
  where id in (
    select id from matching order by created_at desc, id desc offset p_offset limit p_limit
  );
$$;

-- Without a reply, it removes the one that is there.
create function public.set_review_reply(p_id uuid, p_reply text default null) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_was_announced boolean;
  v_review public.reviews;
begin
  -- The author comes first, as in an erasure, because the mail will refer to them.
  perform public.lock_buyer(user_id) from public.reviews where id = p_id;
  select reply_announced into v_was_announced from public.reviews where id = p_id for update;
  if not found then
    perform public.refuse('not_found', 'Review not found');
  end if;

  update public.reviews set
    reply = p_reply,
    replied_at = case when p_reply is not null then now() end,
    reply_announced = reply_announced or p_reply is not null
  where id = p_id returning * into v_review;

  perform public.enqueue(
    'review_answered', public.admin_review_json(v_review) || jsonb_build_object('to', email), id
  )
  from public.profiles
  where id = v_review.user_id and v_review.reply_announced and not v_was_announced;
  return public.admin_review_json(v_review);
end;
$$;

-- Without a reason, it shows the review again.
create function public.set_review_hidden(p_id uuid, p_reason text default null) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_review public.reviews;
begin
  update public.reviews set hidden_reason = p_reason where id = p_id returning * into v_review;
  if not found then
    perform public.refuse('not_found', 'Review not found');
  end if;
  return public.admin_review_json(v_review);
end;
$$;

-- Only the seller's words, since the log outlives an erased author.
create function public.review_audit_fields(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  -- A reply often names the author, who may later be erased, so it is kept only as a mark.
  select jsonb_build_object('reply', 'text ' || left(md5(reply), 6), 'hidden_reason', hidden_reason)
  from public.reviews where id = p_id;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.admin_review_json, public.page_admin_reviews, public.set_review_reply,
  public.set_review_hidden, public.review_audit_fields
from public, anon, authenticated;
grant execute on function
  public.admin_review_json, public.page_admin_reviews, public.set_review_reply,
  public.set_review_hidden, public.review_audit_fields
to service_role;
