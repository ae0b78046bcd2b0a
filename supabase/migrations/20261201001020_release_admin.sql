-- What the seller sees of releases, and does to them once they are out.

create function public.read_admin_release(p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select public.release_json(r) || jsonb_build_object(
    'file_name', r.file_name,
    'needs', r.needs,
    'withdrawn_reason', r.withdrawn_reason,
    'inspected', c.inspection -> 'inspected',
    'download_count', (select count(*) from public.downloads where release_id = r.id)
  )
  from public.releases r join public.release_contents c on c.release_id = r.id
  where r.id = p_id;
$$;

create function public.read_release_history(p_script_id text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'script', jsonb_build_object('id', s.id, 'name', s.name, 'status', s.status),
    'owner_count',
      (select count(*) from public.licences where script_id = s.id and status = 'active'),
    'releases', coalesce((
      select jsonb_agg(public.read_admin_release(id) order by created_at desc)
      from public.releases where script_id = s.id
    ), '[]')
  )
  from public.scripts s where s.id = p_script_id;
$$;

create function public.list_archived_scripts() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('id', id, 'name', name, 'version', version) order by lower(name)
  ), '[]')
  from public.scripts where status = 'archived';
$$;

-- The id is text, as it comes from a URL: one that is malformed names nothing.
create function public.lock_release(p_script_id text, p_id text) returns public.releases
language plpgsql set search_path = '' as $$
declare
  v public.releases;
begin
  perform public.lock_script(p_script_id);
  select * into v from public.releases where script_id = p_script_id and id::text = lower(p_id);
  if not found then
    perform public.refuse('not_found', 'Release not found');
  end if;
  return v;
end;
$$;

create function public.correct_release(p_script_id text, p_id text, p_fields jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.releases := jsonb_populate_record(public.lock_release(p_script_id, p_id), p_fields);
begin
  update public.releases
  set (changelog, needs, is_security_fix) = (v.changelog, v.needs, v.is_security_fix)
  where id = v.id;
  perform public.follow_releases(p_script_id);
  return public.read_admin_release(v.id);
end;
$$;

-- Gives {release, lapsed}. If nothing is left to download, the script's open payments lapse.
create function public.withdraw_release(p_script_id text, p_id text, p_reason text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.releases := public.lock_release(p_script_id, p_id);
begin
  update public.releases
  set is_current = false, withdrawn_at = coalesce(withdrawn_at, now()), withdrawn_reason = p_reason
  where id = v.id;
  if v.is_current then
    -- An earlier release is preferred, since the seller has rolled back from any later one. Of
    -- those, the last to have been current: they may have rolled back from an earlier one too.
    perform public.point_to_release(p_script_id, (
      select id from public.releases where script_id = p_script_id and withdrawn_at is null
      order by created_at < v.created_at desc, superseded_at desc nulls last limit 1
    ));
  end if;
  perform public.follow_releases(p_script_id);
  return jsonb_build_object(
    'release', public.read_admin_release(v.id),
    'lapsed', public.lapse_payments(array(
      select order_id from public.order_items
      where script_id = p_script_id and kind = 'script'
        and (public.current_release(p_script_id)).id is null
    ))
  );
end;
$$;

-- It becomes the current release only if the script has none.
create function public.restore_release(p_script_id text, p_id text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.releases := public.lock_release(p_script_id, p_id);
begin
  update public.releases set
    withdrawn_at = null, withdrawn_reason = null,
    is_current = is_current or (public.current_release(p_script_id)).id is null
  where id = v.id;
  perform public.follow_releases(p_script_id);
  return public.read_admin_release(v.id);
exception when unique_violation then
  perform public.refuse('name_taken', format(
    'Another file is on offer as version %s. Withdraw that one first.', v.version
  ));
end;
$$;

create function public.make_release_current(p_script_id text, p_id text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.releases := public.lock_release(p_script_id, p_id);
begin
  if v.withdrawn_at is not null then
    perform public.refuse('invalid_input',
      format('Version %s is withdrawn. Restore it first.', v.version));
  end if;
  perform public.point_to_release(p_script_id, v.id);
  perform public.follow_releases(p_script_id);
  return public.read_admin_release(v.id);
end;
$$;

-- A field for each fact about each release, so that the audit log keeps only those that changed.
create function public.release_audit_fields(p_script_id text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(r.version || ' ' || fact.key, fact.value order by r.created_at), '{}')
  from public.releases r, jsonb_each(jsonb_strip_nulls(jsonb_build_object(
    'sha256', r.sha256,
    'changelog', nullif(r.changelog, ''),
    'needs', r.needs,
    'security fix', nullif(r.is_security_fix, false),
    'withdrawn', r.withdrawn_reason
  ))) fact
  where r.script_id = p_script_id;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.read_admin_release, public.read_release_history, public.list_archived_scripts,
  public.lock_release, public.correct_release, public.withdraw_release, public.restore_release,
  public.make_release_current, public.release_audit_fields
from public, anon, authenticated;
grant execute on function
  public.read_admin_release, public.read_release_history, public.list_archived_scripts,
  public.lock_release, public.correct_release, public.withdraw_release, public.restore_release,
  public.make_release_current, public.release_audit_fields
to service_role;
