-- What an order's buyer gets, and keeps. Each caller holds the order's lock.

create function public.is_returned(p_order public.orders) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return p_order.refunded + p_order.charged_back >= p_order.total
    or exists (select from public.disputes where order_id = p_order.id and status = 'lost');
end;
$$;

-- Refunding an order's paid lines returns its whole total, but a free line beside them stays unless
-- a refund names it too, as one of the whole order does.
create function public.is_spared(p_order public.orders, p_item_id uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (select from public.unrefunded_items(p_order.id) where id = p_item_id and net + tax = 0)
    and not exists (select from public.disputes where order_id = p_order.id and status <> 'won')
    and coalesce(p_order.status = 'completed' or p_order.status = 'refunded' and (
      -- By the money, and not by the seller's hand.
      select event = 'returned' from public.order_events
      where order_id = p_order.id and event in ('returned', 'status_set')
      order by created_at desc limit 1
    ), false);
end;
$$;

-- The status of what a line bought. It is worked out from how the order stands now, never from the
-- event that led here. So events may come in any order, and the final outcome is the one that holds.
create function public.line_standing(p_order public.orders, p_item_id uuid) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (
    select case
      when public.is_spared(p_order, p_item_id) then 'active'
      when p_order.status <> 'completed' then 'revoked'
      -- Completed although all was returned: the seller set that by hand, to let the buyer keep it.
      when p_order.total > 0 and public.is_returned(p_order) then 'active'
      when p_order.total > 0 and p_order.charged_back + sum(amount) >= p_order.total then 'revoked'
      when bool_or(p_item_id = any (item_ids)) then 'revoked'
      when exists (select from public.disputes where order_id = p_order.id and status = 'open')
        then 'suspended'
      else 'active'
    end
    -- A refund counts as soon as the provider has taken it on.
    from public.standing_refunds(p_order.id) where status <> 'sending'
  );
end;
$$;

create function public.review_licences(p_order_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_order public.orders := (select o from public.orders o where id = p_order_id);
  v_item public.order_items;
  v_wanted text;
begin
  for v_item in select * from public.order_items where order_id = p_order_id and kind = 'script' loop
    v_wanted := case
      when v_order.user_id is null then 'revoked' else public.line_standing(v_order, v_item.id)
    end;

    if v_wanted = 'revoked' then
      update public.licences set status = 'revoked'
      where order_item_id = v_item.id and status <> 'revoked';
    elsif not exists (
      select from public.licences
      where user_id = v_order.user_id and script_id = v_item.script_id and status <> 'revoked'
        and order_item_id is distinct from v_item.id
    ) then
      insert into public.licences as l (user_id, script_id, order_item_id, status)
      values (v_order.user_id, v_item.script_id, v_item.id, v_wanted)
      on conflict (order_item_id) do update set status = excluded.status
      where l.status <> excluded.status and not l.withheld;
    end if;
  end loop;
end;
$$;

-- A receipt can be sent again. A key that was rotated since goes only to its owner's own address.
create function public.send_receipt(p_order_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.enqueue('receipt', public.order_json(o.id) || jsonb_build_object('keys', array(
    select jsonb_build_object('name', i.name, 'key', l.key)
    from public.order_items i
    join public.licences l on l.order_item_id = i.id
    join public.profiles p on p.id = l.user_id
    where i.order_id = o.id and l.status = 'active'
      and (l.key_rotated_at is null or p.email = o.billing_email)
    order by i.position
  )), user_id)
  from public.orders o where id = p_order_id and billing_email is not null;
end;
$$;

-- Runs once for an order: when its payment turns `paid`, or at once if it is free.
create function public.complete_order(p_order_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_order public.orders;
  v_owned_already uuid[];
begin
  perform public.advance_order(p_order_id, 'paid');
  update public.orders set paid_at = now() where id = p_order_id returning * into v_order;
  perform public.review_licences(p_order_id);

  if v_order.total > 0 then
    perform public.issue_invoice('invoice', v_order, (
      select jsonb_agg(jsonb_build_object('name', name, 'net', net, 'tax', tax) order by position)
      from public.order_items where order_id = p_order_id
    ));
  end if;
  perform public.send_receipt(p_order_id);

  v_owned_already := array(
    select id from public.order_items i
    where order_id = p_order_id and net + tax > 0 and case kind
      when 'adaptation' then public.is_adapted_already(i.id)
      else not exists (select from public.licences where order_item_id = i.id)
    end
  );
  if cardinality(v_owned_already) > 0 then
    perform public.begin_refund(v_order, v_owned_already, 'duplicate');
    perform public.raise_alert('paid_twice', '', p_order_id);
  end if;
  perform public.announce_adaptation(v_order);
end;
$$;

-- Brings the books, the status and the licences into line with the refunds and disputes. The
-- status moves only when the money does, so one that the seller set by hand otherwise stays.
create function public.review_order(p_order_id uuid, p_was_returned boolean) returns void
language plpgsql set search_path = '' as $$
declare
  v_order public.orders;
begin
  update public.orders set
    refunded = (
      select coalesce(sum(amount), 0) from public.standing_refunds(p_order_id)
      where status = 'succeeded'
    ),
    charged_back = (
      select coalesce(sum(charged_back), 0) from public.disputes where order_id = p_order_id
    )
  where id = p_order_id returning * into v_order;

  if public.is_returned(v_order) <> p_was_returned then
    perform public.advance_order(p_order_id,
      case when p_was_returned then 'regained' else 'returned' end);
  end if;
  if v_order.refunded >= v_order.total then
    update public.refund_requests set status = 'approved'
    where order_id = p_order_id and status = 'open';
  end if;
  perform public.review_licences(p_order_id);
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.is_returned, public.is_spared, public.line_standing, public.review_licences,
  public.send_receipt, public.complete_order, public.review_order
from public, anon, authenticated;
grant execute on function
  public.is_returned, public.is_spared, public.line_standing, public.review_licences,
  public.send_receipt, public.complete_order, public.review_order
to service_role;
