-- What the seller's licensing service is told.

-- Only a grant carries the buyer's address, and so only a grant is erased with the buyer. The
-- revocation must outlive them.
create function public.tell_licensing(p_licence public.licences, p_status text) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.enqueue('licence_event', jsonb_build_object(
    'occurred_at', to_char(clock_timestamp() at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'),
    'licence', jsonb_build_object(
      'id', p_licence.id,
      'status', p_status,
      'script_id', p_licence.script_id,
      'order_id', (select order_id from public.order_items where id = p_licence.order_item_id),
      'user_id', p_licence.user_id,
      'email', buyer.email
    )
  ), buyer.id)
  from public.settings s
  left join public.profiles buyer on buyer.id = p_licence.user_id and p_status = 'active'
  where s.licensing_enabled;
end;
$$;

-- Runs as its owner: Supabase Auth deletes users, and so their licences, under a role of its own.
create function public.on_licence_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE' then
    perform public.tell_licensing(old, 'revoked') where old.status <> 'revoked';
  elsif new.status is distinct from old.status then
    perform public.tell_licensing(new, new.status);
  end if;
  return null;
end;
$$;

create trigger tell_licensing after insert or delete or update of status on public.licences
for each row execute function public.on_licence_change();

-- Access: the API alone, never a browser role.
revoke execute on function
  public.tell_licensing, public.on_licence_change
from public, anon, authenticated;
grant execute on function
  public.tell_licensing, public.on_licence_change
to service_role;
