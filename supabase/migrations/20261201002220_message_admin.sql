-- The seller's inbox.

-- Without `p_answered`, both kinds are listed.
create function public.page_messages(p_offset integer, p_limit integer, p_answered boolean default null)
returns jsonb
language sql stable set search_path = '' as $$
  with matching as (
    select * from public.contact_messages
    where coalesce((answered_at is not null) = p_answered, true)
  )
  select jsonb_build_object(
    'total', (select count(*) from matching),
    'messages', coalesce(jsonb_agg(m order by m.created_at desc, m.id), '[]')
  )
  from (select * from matching order by created_at desc, id offset p_offset limit p_limit) m;
$$;

create function public.mark_message(p_id uuid, p_answered boolean) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_message public.contact_messages;
begin
  update public.contact_messages
  set answered_at = case when p_answered then coalesce(answered_at, now()) end
  where id = p_id returning * into v_message;
  if not found then
    perform public.refuse('not_found', 'Message not found');
  end if;
  return to_jsonb(v_message);
end;
$$;

create function public.delete_message(p_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.contact_messages where id = p_id;
  if not found then
    perform public.refuse('not_found', 'Message not found');
  end if;
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.page_messages, public.mark_message, public.delete_message
from public, anon, authenticated;
grant execute on function
  public.page_messages, public.mark_message, public.delete_message
to service_role;
