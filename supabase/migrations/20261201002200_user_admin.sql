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

-- Takes {search, role, status, sort}, each optional. `strpos` keeps `%` and `_` plain.
create function public.page_users(p_filters jsonb, p_offset integer, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  with matching as (
    select p.id, row_number() over (order by
      case when sort = 'name' then lower(p.username) end,
      case when sort = 'email' then p.email end,
      case when sort = 'oldest' then p.created_at end,
      case sort
        when 'purchases' then (
          select count(*) from public.orders where user_id = p.id and status = 'completed'
        )
        when 'spent' then (
          select coalesce(sum(total - refunded - charged_back), 0) from public.orders
          where user_id = p.id and paid_at is not null
            and currency = (select currency from public.settings)
        )
      end desc,
      p.created_at desc, p.id
    ) as place
    from public.profiles p, lower(p_filters ->> 'search') as term, lower(p_filters ->> 'sort') as sort
    where coalesce(p.role = p_filters ->> 'role', true)
      and coalesce(p.status = p_filters ->> 'status', true)
      and (
        term is null
        or strpos(lower(p.username), term) > 0
        or strpos(p.email, term) > 0
        or strpos(lower(p.first_name || ' ' || p.last_name), term) > 0
        -- A shorter term would match the ids of strangers by chance.
        or (length(term) >= 8 and starts_with(p.id::text, term))
      )
  )
  select jsonb_build_object(
    'total', (select count(*) from matching),
    'users', coalesce(jsonb_agg(public.user_summary_json(p) order by m.place), '[]')
  )
  from matching m join public.profiles p on p.id = m.id
  where m.place > p_offset and m.place <= p_offset + p_limit;
$$;

create function public.admin_user_json(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select public.user_summary_json(p) || jsonb_build_object(
    'notes', p.notes,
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
  public.user_summary_json, public.page_users, public.admin_user_json, public.change_user,
  public.send_invitation, public.create_invited_profile
from public, anon, authenticated;
grant execute on function
  public.user_summary_json, public.page_users, public.admin_user_json, public.change_user,
  public.send_invitation, public.create_invited_profile
to service_role;
