-- The seller's changes to bundles.

-- Takes {name, description, price, is_active}, and `updated_at` and `expected_currency` if the editor
-- sent what it read.
create function public.save_bundle(
  p_fields jsonb, p_script_ids text[], p_max_bundles integer, p_id uuid default null
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.bundles := jsonb_populate_record(null::public.bundles, p_fields);
  v_currency text := public.confirm_currency(p_fields ->> 'expected_currency');
  v_updated_at timestamptz;
begin
  -- The lock holds off a deletion. Taken before the catalogue's revision, as a deletion takes it.
  if cardinality(p_script_ids) <> cardinality(array(
    select id from public.scripts where id = any (p_script_ids) and status <> 'archived' for key share
  )) then
    perform public.refuse('invalid_input', 'One of the chosen scripts no longer exists.');
  end if;
  -- The revision's row lock also makes saves take turns, so the count and the check below hold.
  perform public.note_site_change('{}');

  if p_id is null then
    if (select count(*) from public.bundles) >= p_max_bundles then
      perform public.refuse('invalid_input',
        format('A store can have at most %s bundles. Delete one first.', p_max_bundles));
    end if;
    insert into public.bundles (name, description, price, is_active, currency, script_count)
    values (v.name, v.description, v.price, v.is_active, v_currency, cardinality(p_script_ids))
    returning * into v;
  else
    select updated_at into v_updated_at from public.bundles where id = p_id;
    if not found then
      perform public.refuse('not_found', 'Bundle not found');
    elsif v_updated_at <> v.updated_at then
      perform public.refuse('stale_edit',
        'This bundle was changed by someone else after you opened it. Reload it, then save again.');
    end if;
    update public.bundles set (name, description, price, is_active, currency, script_count, updated_at) = (
      v.name, v.description, v.price, v.is_active, v_currency, cardinality(p_script_ids),
      greatest(now(), v_updated_at + interval '1 millisecond')
    ) where id = p_id returning * into v;
    delete from public.bundle_scripts where bundle_id = p_id;
  end if;

  insert into public.bundle_scripts (bundle_id, script_id, position)
  select v.id, s.id, s.position from unnest(p_script_ids) with ordinality as s (id, position);
  return public.bundle_json(v);
exception when unique_violation then
  perform public.refuse('name_taken', 'A bundle with that name already exists');
end;
$$;

create function public.delete_bundle(p_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.note_site_change('{}');
  delete from public.bundles where id = p_id;
  if not found then
    perform public.refuse('not_found', 'Bundle not found');
  end if;
end;
$$;

create function public.bundle_audit_fields(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'name', name, 'description', description, 'price', price / 100.0, 'currency', currency,
    'is_active', is_active,
    'scripts', array(select script_id from public.bundle_scripts where bundle_id = p_id order by position)
  )
  from public.bundles where id = p_id;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.save_bundle, public.delete_bundle, public.bundle_audit_fields
from public, anon, authenticated;
grant execute on function
  public.save_bundle, public.delete_bundle, public.bundle_audit_fields
to service_role;
