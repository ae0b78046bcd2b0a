-- An order with everything that hangs on it, as one value.

create function public.order_json(p_order_id uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select to_jsonb(o) || jsonb_build_object(
      'refundable', public.refundable_amount(o),
      'payments', coalesce((
        select jsonb_agg(p order by p.status = 'paid' desc, p.created_at desc)
        from public.payments p where p.order_id = o.id
      ), '[]'),
      'items', coalesce((
        select jsonb_agg(to_jsonb(i) || jsonb_build_object(
          'current_version', s.version,
          'thumbnail_key', s.thumbnail_key,
          'is_listed', s.is_listed,
          'is_archived', s.status = 'archived',
          'licence', case when l.id is not null then
            jsonb_build_object('id', l.id, 'status', l.status) end
        ) order by i.position)
        from public.order_items i
        join public.scripts s on s.id = i.script_id
        left join public.licences l on l.order_item_id = i.id
        where i.order_id = o.id
      ), '[]'),
      'refunds', coalesce((
        select jsonb_agg(r order by r.created_at) from public.refunds r where r.order_id = o.id
      ), '[]'),
      'refund_requests', coalesce((
        select jsonb_agg(r order by r.created_at)
        from public.refund_requests r where r.order_id = o.id
      ), '[]'),
      'disputes', coalesce((
        select jsonb_agg(d order by d.created_at) from public.disputes d where d.order_id = o.id
      ), '[]'),
      'invoices', coalesce((
        select jsonb_agg(to_jsonb(v) - 'document' order by v.issued_at)
        from public.invoices v where v.order_id = o.id
      ), '[]')
    )
    from public.orders o where o.id = p_order_id
  );
end;
$$;

create function public.buyer_json(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('id', id, 'username', username, 'email', email, 'created_at', created_at)
  from public.profiles where id = p_user_id;
$$;

create function public.admin_order_json(p_order_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select public.order_json(o.id) || jsonb_build_object(
    'user', public.buyer_json(o.user_id),
    'events', (
      select jsonb_agg(e order by e.created_at) from public.order_events e where e.order_id = o.id
    )
  )
  from public.orders o where o.id = p_order_id;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.order_json, public.buyer_json, public.admin_order_json
from public, anon, authenticated;
grant execute on function
  public.order_json, public.buyer_json, public.admin_order_json
to service_role;
