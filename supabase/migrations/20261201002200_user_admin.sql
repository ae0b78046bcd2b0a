-- The seller's view of people, and changes made to their accounts by hand.

-- `spent` is one entry for each currency, net of whatever went back.
create function public.user_summary_json(p_profile public.profiles) returns jsonb
language sql stable set search_path = '' as $$
  select public.user_json(p_profile) || jsonb_build_object(
    'status', p_profile.status,
    'invited', p_profile.invited_at is not null and p_profile.email_verified_at is null,
    'updated_at', p_profile.updated_at,
    'last_login_at', p_profile.last_login_at,
    'completed_purchases', (
      select count(*) from public.orders where user_id = p_profile.id and status = 'completed'
    ),
    'currency', (select currency from public.settings),
    'spent', coalesce((
      select jsonb_agg(s order by s.currency) from (
        select currency, sum(total - refunded - charged_back) as amount from public.orders
        where user_id = p_profile.id and paid_at is not null group by currency
      ) s where s.amount <> 0
    ), '[]')
  );
$$;

-- Takes {search, role, status, sort}, each optional, and gives ids. `strpos` keeps `%` and `_` plain.
-- Each call is planned afresh, so that a filter which is left out costs nothing.
create function public.matching_users(p_filters jsonb, p_limit integer default null) returns uuid[]
language plpgsql stable set search_path = '' set jit = off set work_mem = '32MB' as $$
declare
  v_term text := lower(p_filters ->> 'search');
  v_order text := concat_ws(', ', case p_filters ->> 'sort'
    when 'name' then 'lower(p.username)'
    when 'email' then 'p.email'
    when 'oldest' then 'p.created_at'
    when 'purchases' then 'coalesce(t.completed_orders, 0) desc'
    when 'spent' then 'coalesce((t.spent -> (select currency from public.settings))::bigint, 0) desc'
  end, 'p.created_at desc, p.id desc');
  v_ids uuid[];
begin
  execute format($query$
    select array(
      select p.id from public.profiles p left join public.customer_totals t on t.user_id = p.id
      where ($1 ->> 'role' is null or p.role = $1 ->> 'role')
        and ($1 ->> 'status' is null or p.status = $1 ->> 'status')
        and (
          $2 is null
          or strpos(p.email, $2) > 0
          or strpos(lower(p.username), $2) > 0
          or strpos(lower(p.first_name || ' ' || p.last_name), $2) > 0
          or exists (
            select from public.discord_members where user_id = p.id and (
              discord_id = $3 or strpos(lower(username), $3) > 0 or strpos(lower(display_name), $3) > 0
            )
          )
          -- A shorter term would match the ids of strangers by chance.
          or ($2 ~ '^[0-9a-f-]{8,}$' and starts_with(p.id::text, $2))
        )
      order by %s limit $4
    )
  $query$, v_order) into v_ids using p_filters, v_term, nullif(ltrim(v_term, '@'), ''), p_limit;
  return v_ids;
end;
$$;

create function public.page_users(p_filters jsonb, p_offset integer, p_limit integer) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_ids uuid[];
  v_total integer;
begin
  if p_filters ->> 'sort' in ('purchases', 'spent') then
    perform public.recount_sales();
  end if;

  -- Sorting is the dear part, so it stops at this page, and what lies beyond is only counted.
  v_ids := public.matching_users(p_filters, p_offset + p_limit);
  v_total := cardinality(v_ids);
  if v_total = p_offset + p_limit then
    v_total := cardinality(public.matching_users(p_filters - 'sort'));
  end if;

  return jsonb_build_object('total', v_total, 'users', array(
    select public.user_summary_json(p)
    from unnest(v_ids[p_offset + 1:]) with ordinality as page (id, place)
    join public.profiles p using (id) order by place
  ));
end;
$$;

create function public.admin_user_json(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select public.user_summary_json(p) || jsonb_build_object(
    'notes', p.notes,
    'discord', public.discord_link_json(p.id),
    'licences', coalesce((
      select jsonb_agg(jsonb_build_object(
        'id', l.id, 'script_id', l.script_id, 'name', s.name, 'status', l.status,
        'order_id', i.order_id, 'created_at', l.created_at
      ) order by l.created_at desc, s.name)
      from public.licences l
      join public.scripts s on s.id = l.script_id
      left join public.order_items i on i.id = l.order_item_id
      where l.user_id = p.id
    ), '[]'),
    'downloads', coalesce((
      select jsonb_agg(latest order by latest.created_at desc) from (
        select d.id, s.name, r.version, d.ip_address, d.created_at
        from public.licences l
        join public.downloads d on d.licence_id = l.id
        join public.releases r on r.id = d.release_id
        join public.scripts s on s.id = l.script_id
        where l.user_id = p.id order by d.created_at desc limit 20
      ) latest
    ), '[]'),
    'download_count', (
      select count(*) from public.licences l join public.downloads d on d.licence_id = l.id
      where l.user_id = p.id
    )
  )
  from public.profiles p where p.id = p_user_id;
$$;

-- Takes any of {role, status, notes}.
create function public.change_user(p_user_id uuid, p_changes jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  update public.profiles set
    role = coalesce(p_changes ->> 'role', role),
    status = coalesce(p_changes ->> 'status', status),
    notes = coalesce(p_changes ->> 'notes', notes),
    updated_at = now()
  where id = p_user_id;
  if not found then
    perform public.refuse('not_found', 'User not found');
  end if;
end;
$$;

-- Only the newest invitation works.
create function public.send_invitation(p_user_id uuid, p_link jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_profile public.profiles;
begin
  select * into v_profile from public.profiles
  where id = p_user_id and invited_at is not null and email_verified_at is null for no key update;
  if not found then
    perform public.refuse('not_found', 'This user has no open invitation.');
  end if;
  delete from public.link_tokens where user_id = p_user_id and purpose = 'invite';
  perform public.send_link(v_profile, 'invite', v_profile.email, p_link);
end;
$$;

create function public.create_invited_profile(
  p_id uuid, p_email text, p_username text, p_role text, p_link jsonb
) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.profiles (id, email, username, role, invited_at)
  values (p_id, p_email, p_username, p_role, now());
  perform public.send_invitation(p_id, p_link);
exception when unique_violation then
  perform public.refuse('name_taken', 'That username is already taken');
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.user_summary_json, public.matching_users, public.page_users, public.admin_user_json,
  public.change_user, public.send_invitation, public.create_invited_profile
from public, anon, authenticated;
grant execute on function
  public.user_summary_json, public.matching_users, public.page_users, public.admin_user_json,
  public.change_user, public.send_invitation, public.create_invited_profile
to service_role;
