-- Where an owner stands against a script's releases, and what lies between two of them.

create function public.require_active_licence(p_user_id uuid, p_script_id text)
returns public.licences
language plpgsql stable set search_path = '' as $$
declare
  v_licence public.licences;
begin
  select * into v_licence from public.licences
  where user_id = p_user_id and script_id = p_script_id and status = 'active';
  if not found then
    perform public.refuse('not_owned', 'You do not have a licence for this script.');
  end if;
  return v_licence;
end;
$$;

create function public.standing_json(p_licence public.licences) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', s.id,
    'name', s.name,
    'listed', s.is_listed,
    'is_imported', p_licence.is_imported,
    'current', case when c.id is not null then public.release_json(c) - 'changelog' end,
    'downloaded', case when d.id is not null then public.release_json(d) - 'changelog' end,
    'lacks_security_fix', exists (
      select from public.releases where script_id = s.id and is_security_fix
        and created_at > d.created_at and created_at <= c.created_at
    )
  )
  from public.scripts s
  left join public.releases c on c.script_id = s.id and c.is_current
  left join public.releases d on d.id = (
    select release_id from public.downloads where licence_id = p_licence.id
    order by created_at desc limit 1
  )
  where s.id = p_licence.script_id;
$$;

create function public.list_standings(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.standing_json(l) order by l.created_at desc), '[]')
  from public.licences l where l.user_id = p_user_id and l.status = 'active';
$$;

create function public.read_owned_releases(p_user_id uuid, p_script_id text) returns jsonb
language sql stable set search_path = '' as $$
  select public.standing_json(l) || jsonb_build_object('releases', public.releases_json(p_script_id))
  from public.require_active_licence(p_user_id, p_script_id) l;
$$;

-- A release may have been withdrawn for what it holds, so it stays closed to those who never had it.
create function public.read_release_files(p_user_id uuid, p_script_id text, p_release_id uuid)
returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_licence public.licences := public.require_active_licence(p_user_id, p_script_id);
  v_release public.releases := public.chosen_release(p_script_id, p_release_id);
begin
  if v_release.id is null then
    perform public.refuse('not_found', 'Release not found');
  elsif v_release.withdrawn_at is not null and not exists (
    select from public.downloads where licence_id = v_licence.id and release_id = v_release.id
  ) then
    perform public.refuse('not_found', format('Version %s has been withdrawn.', v_release.version));
  end if;

  return jsonb_build_object(
    'key', v_release.file_key,
    'size', v_release.file_size,
    'files', coalesce((select files from public.release_contents where release_id = v_release.id), '[]')
  );
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.require_active_licence, public.standing_json, public.list_standings,
  public.read_owned_releases, public.read_release_files
from public, anon, authenticated;
grant execute on function
  public.require_active_licence, public.standing_json, public.list_standings,
  public.read_owned_releases, public.read_release_files
to service_role;
