-- How a release comes to be. Whatever changes a script's releases holds the script's row lock.

create function public.lock_script(p_id text) returns void
language plpgsql set search_path = '' as $$
begin
  perform from public.scripts where id = p_id for no key update;
  if not found then
    perform public.refuse('not_found', 'Script not found');
  end if;
end;
$$;

-- Gives the script its current release's version. Moving `updated_at` raises the catalogue's
-- revision, and stops an edit form that was opened earlier from saving the old version back.
create function public.follow_releases(p_script_id text) returns void
language sql set search_path = '' as $$
  update public.scripts s set
    version = coalesce(r.version, s.version),
    -- Nobody may pay for a script that has nothing to download.
    status = case when r.id is null and s.status = 'active' then 'inactive' else s.status end,
    updated_at = greatest(now(), s.updated_at + interval '1 millisecond')
  from public.current_release(p_script_id) r
  where s.id = p_script_id;
$$;

-- Two statements, since the unique index is checked row by row.
create function public.point_to_release(p_script_id text, p_id uuid) returns void
language sql set search_path = '' as $$
  update public.releases set is_current = false, superseded_at = clock_timestamp()
  where script_id = p_script_id and is_current;
  update public.releases set is_current = true where id = p_id;
$$;

-- The only place that inserts a release.
create function public.insert_release(p public.releases, p_inspection jsonb, p_files jsonb)
returns uuid
language plpgsql set search_path = '' as $$
declare
  v_id uuid;
begin
  perform public.point_to_release(p.script_id, null);
  insert into public.releases (
    script_id, version, changelog, file_key, file_name, file_size, sha256, needs, install_order,
    is_security_fix, notify, is_current
  ) values (
    p.script_id, p.version, p.changelog, p.file_key, p.file_name, p.file_size, p.sha256, p.needs,
    p.install_order, p.is_security_fix, p.notify, true
  ) returning id into v_id;
  insert into public.release_contents (release_id, inspection, files)
  values (v_id, p_inspection, p_files);
  return v_id;
end;
$$;

-- Takes {upload_id, changelog, needs, install_order, is_security_fix, notify}.
create function public.release_upload(p_script_id text, p_version text, p_draft jsonb) returns uuid
language plpgsql set search_path = '' as $$
declare
  v public.releases := jsonb_populate_record(null::public.releases, p_draft);
  v_upload public.uploads := public.consume_upload((p_draft ->> 'upload_id')::uuid);
begin
  v.script_id := p_script_id;
  v.version := p_version;
  v.file_key := v_upload.stored_key;
  v.file_name := v_upload.file_name;
  v.file_size := v_upload.file_size;
  v.sha256 := v_upload.sha256;
  return public.insert_release(v, v_upload.inspection, v_upload.files);
end;
$$;

-- A withdrawn version stays taken: servers that run it would not see its successor as an update.
create function public.require_new_version(p_script_id text, p_version text) returns void
language sql set search_path = '' as $$
  select public.refuse('name_taken', format(
    'Version %s has already been released. Give this release a new version.', p_version
  ))
  where exists (select from public.releases where script_id = p_script_id and version = p_version);
$$;

create function public.publish_release(p_script_id text, p_version text, p_draft jsonb)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_id uuid;
begin
  perform public.lock_script(p_script_id);
  perform public.require_new_version(p_script_id, p_version);
  v_id := public.release_upload(p_script_id, p_version, p_draft);
  perform public.follow_releases(p_script_id);
  return public.read_admin_release(v_id);
end;
$$;

-- A script was saved with a file. It replaces any release of the same version, quietly.
create function public.release_saved_file(p_script public.scripts, p_draft jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  update public.releases set
    is_current = false, withdrawn_at = now(),
    withdrawn_reason = 'Replaced by a new file with the same version.'
  where script_id = p_script.id and version = p_script.version and withdrawn_at is null;
  if not found then
    perform public.require_new_version(p_script.id, p_script.version);
  end if;
  perform public.release_upload(p_script.id, p_script.version, p_draft || coalesce((
    select jsonb_build_object(
      'notify', false,
      'is_security_fix', is_security_fix,
      'changelog', coalesce(nullif(p_draft ->> 'changelog', ''), changelog)
    )
    from public.releases where script_id = p_script.id and version = p_script.version
    order by created_at desc limit 1
  ), '{}'));
end;
$$;

-- A script was saved without a file. A version that is on offer becomes the current one; a
-- new one is given to the current file, and nobody is told, as there is nothing new to download.
create function public.release_saved_version(p_script public.scripts) returns void
language plpgsql set search_path = '' as $$
declare
  v public.releases := public.current_release(p_script.id);
  v_named_id uuid;
begin
  if v.id is null or v.version = p_script.version then
    return;
  end if;
  select id into v_named_id from public.releases
  where script_id = p_script.id and version = p_script.version and withdrawn_at is null;
  if found then
    perform public.point_to_release(p_script.id, v_named_id);
    return;
  end if;

  perform public.require_new_version(p_script.id, p_script.version);
  v.version := p_script.version;
  v.changelog := '';
  v.is_security_fix := false;
  v.notify := false;
  perform public.insert_release(v, c.inspection, c.files)
  from public.release_contents c where c.release_id = v.id;
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.lock_script, public.follow_releases, public.point_to_release, public.insert_release,
  public.release_upload, public.require_new_version, public.publish_release,
  public.release_saved_file, public.release_saved_version
from public, anon, authenticated;
grant execute on function
  public.lock_script, public.follow_releases, public.point_to_release, public.insert_release,
  public.release_upload, public.require_new_version, public.publish_release,
  public.release_saved_file, public.release_saved_version
to service_role;
