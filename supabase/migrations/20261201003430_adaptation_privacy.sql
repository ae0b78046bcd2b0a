-- Handing over, ageing and erasing what adaptations hold about their buyers.

create index on public.order_events (created_at) where detail ? 'ip_address';

create function public.export_adaptations(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'order_id', order_id, 'script_id', script_id, 'framework', framework, 'notes', notes,
    'state', state, 'message', message, 'decline_reason', decline_reason, 'file_name', file_name,
    'requested_at', created_at, 'delivered_at', delivered_at,
    'downloads', array(
      select jsonb_build_object('ip_address', e.detail -> 'ip_address', 'downloaded_at', e.created_at)
      from public.order_events e
      where e.order_id = d.order_id and e.event = 'downloaded' order by e.created_at
    )
  ) order by created_at), '[]')
  from public.adaptation_details d where user_id = p_user_id;
$$;

create function public.forget_adaptation_addresses(p_before timestamptz) returns void
language sql set search_path = '' as $$
  update public.order_events set detail = detail - 'ip_address'
  where detail ? 'ip_address' and created_at < p_before;
$$;

-- The request itself stays, so that the seller can still refund one that was never delivered.
create function public.on_requester_erased() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform public.discard_files('files', array(
    select file_key from public.adaptation_details where user_id = old.id and file_key is not null
  ));
  update public.adaptations set
    notes = '', message = '', file_key = null, file_name = null, file_size = null,
    decline_reason = case when decline_reason is not null then '' end
  where id in (select id from public.adaptation_details where user_id = old.id);
  update public.order_events set detail = detail - 'ip_address'
  where detail ? 'ip_address' and order_id in (select id from public.orders where user_id = old.id);
  return old;
end;
$$;

create trigger erase_adaptations before delete on public.profiles
for each row execute function public.on_requester_erased();

-- Access: the API alone, never a browser role.
revoke execute on function
  public.export_adaptations, public.forget_adaptation_addresses, public.on_requester_erased
from public, anon, authenticated;
grant execute on function
  public.export_adaptations, public.forget_adaptation_addresses, public.on_requester_erased
to service_role;
