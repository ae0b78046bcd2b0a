-- What the seller's chat channel is told. Triggers catch every way in which each thing can happen.

-- A channel has many readers, so the buyer is named by username and never by address.
create function public.tell_chat(p_event text, p_order_id uuid, p_facts jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.enqueue('chat_message', p_facts || jsonb_build_object(
    'event', p_event, 'order_id', o.id, 'currency', o.currency,
    'buyer', (select username from public.profiles where id = o.user_id)
  ), o.user_id)
  from public.orders o, public.settings s
  where o.id = p_order_id and s.secrets ? 'chat_webhook_url';
end;
$$;

create function public.on_sale() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.tell_chat('sale', new.id, jsonb_build_object(
    'amount', new.total,
    'scripts', array(select name from public.order_items where order_id = new.id order by position)
  ));
  return null;
end;
$$;

create trigger tell_chat after update of paid_at on public.orders
for each row when (old.paid_at is null and new.paid_at is not null)
execute function public.on_sale();

create function public.on_refund_request() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.tell_chat('refund_request', new.order_id, jsonb_build_object(
    'amount', coalesce(sum(net + tax), 0),
    'scripts', coalesce(array_agg(name order by position), '{}'),
    'message', new.message
  ))
  from public.order_items where id = any (new.item_ids);
  return null;
end;
$$;

create trigger tell_chat after insert on public.refund_requests
for each row execute function public.on_refund_request();

create function public.on_dispute_change() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.status is distinct from old.status then
    perform public.tell_chat('dispute', new.order_id, jsonb_build_object(
      'amount', new.amount, 'status', new.status, 'reason', new.reason, 'due_at', new.due_at
    ));
  end if;
  return null;
end;
$$;

create trigger tell_chat after insert or update of status on public.disputes
for each row execute function public.on_dispute_change();

-- Access: the API alone, never a browser role.
revoke execute on function
  public.tell_chat, public.on_sale, public.on_refund_request, public.on_dispute_change
from public, anon, authenticated;
grant execute on function
  public.tell_chat, public.on_sale, public.on_refund_request, public.on_dispute_change
to service_role;
