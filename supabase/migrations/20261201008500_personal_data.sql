-- Handing over, and erasing, what the store holds about a person.

-- Messages are matched by address, so they belong only to someone who has proved it.
create function public.export_personal_data(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'account', public.user_json(p) || jsonb_build_object(
      'last_login_at', p.last_login_at, 'wants_release_mail', p.wants_release_mail
    ),
    'order_details', coalesce((
      select jsonb_agg(jsonb_build_object(
        'order_id', id, 'billing_email', billing_email, 'billing_name', billing_name,
        'billing_address', billing_address, 'billing_country', billing_country,
        'vat_number', vat_number, 'ip_address', ip_address, 'consent', consent_text,
        'coupon_code', coupon_code
      ) order by created_at)
      from public.orders where user_id = p.id
    ), '[]'),
    'licences', coalesce((
      select jsonb_agg(jsonb_build_object(
        'script_id', script_id, 'key', key, 'status', status, 'granted_at', created_at
      ) order by created_at)
      from public.licences where user_id = p.id
    ), '[]'),
    'licence_servers', coalesce((
      select jsonb_agg(jsonb_build_object(
        'script_id', l.script_id, 'address', v.address, 'name', v.name,
        'first_seen_at', v.first_seen_at, 'last_seen_at', v.last_seen_at
      ) order by v.first_seen_at)
      from public.licence_servers v join public.licences l on l.id = v.licence_id
      where l.user_id = p.id
    ), '[]'),
    'downloads', coalesce((
      select jsonb_agg(jsonb_build_object(
        'script_id', l.script_id, 'ip_address', d.ip_address, 'downloaded_at', d.created_at
      ) order by d.created_at)
      from public.downloads d join public.licences l on l.id = d.licence_id where l.user_id = p.id
    ), '[]'),
    'reviews', public.export_reviews(p.id),
    'imported_sales', public.export_imported_sales(p.id),
    'adaptations', public.export_adaptations(p.id),
    'discord', public.discord_link_json(p.id),
    'messages', coalesce((
      select jsonb_agg(to_jsonb(m) - 'id' order by m.created_at)
      from public.contact_messages m where m.email = p.email and p.email_verified_at is not null
    ), '[]')
  )
  from public.profiles p where p.id = p_user_id;
$$;

-- A trigger, so that a user deleted in Supabase's own dashboard is erased just as fully. It runs
-- as its owner because Supabase Auth's role has no rights on these tables.
create function public.on_profile_erased() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.advance_order(id, 'abandoned') from public.orders where user_id = old.id;
  -- That a script was delivered stays on its order, without the IP, since a dispute can still come.
  insert into public.order_events (order_id, event, detail, created_at)
  select i.order_id, 'downloaded', jsonb_build_object('note', i.name), d.created_at
  from public.downloads d
  join public.licences l on l.id = d.licence_id
  join public.order_items i on i.id = l.order_item_id
  where l.user_id = old.id;
  -- Issued invoices keep their own copy of name and address, as the law requires.
  update public.refund_requests r set message = '' from public.orders o
  where o.id = r.order_id and o.user_id = old.id;
  update public.orders set
    billing_email = null, billing_name = null, billing_address = null, vat_number = null,
    vat_check = null, ip_address = null, notes = ''
  where user_id = old.id;
  delete from public.contact_messages where email = old.email and old.email_verified_at is not null;
  if old.profile_image is not null then
    perform public.discard_files('media', array['avatars/' || old.profile_image]);
  end if;
  return old;
end;
$$;

create trigger erase_personal_data before delete on public.profiles
for each row execute function public.on_profile_erased();

-- Returns the payments that could still be made, for the caller to close first.
create function public.prepare_erasure(p_user_id uuid) returns jsonb
language plpgsql set search_path = '' as $$
begin
  perform public.require_another_admin(id) from public.profiles
  where id = p_user_id and role = 'admin' and status = 'active';
  if exists (select from public.orders where user_id = p_user_id and status = 'pending') then
    perform public.refuse('payment_pending',
      'A payment on this account is still being processed. Try again once it has cleared.');
  end if;

  if exists (
    select from public.disputes d join public.orders o on o.id = d.order_id
    where o.user_id = p_user_id and d.status = 'open'
  ) then
    perform public.refuse('payment_pending',
      'A payment on this account is disputed. Try again once that has been decided.');
  end if;

  return coalesce((
    select jsonb_agg(p) from public.payments p join public.orders o on o.id = p.order_id
    where o.user_id = p_user_id and p.status = 'open'
  ), '[]');
end;
$$;

-- Supabase Auth would report the refusal to delete the last admin as a failure of its own, so an
-- admin gives up the role first, where a refusal reaches the caller.
create function public.step_down(p_user_id uuid) returns void
language sql set search_path = '' as $$
  update public.profiles set role = 'user' where id = p_user_id and role = 'admin';
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.export_personal_data, public.on_profile_erased, public.prepare_erasure, public.step_down
from public, anon, authenticated;
grant execute on function
  public.export_personal_data, public.on_profile_erased, public.prepare_erasure, public.step_down
to service_role;
