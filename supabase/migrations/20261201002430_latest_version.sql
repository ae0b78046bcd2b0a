-- What a game server's update check is told.

-- A script that has left the shop still answers for as long as anyone owns it. A draft never does.
create function public.latest_version(p_script_id text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    -- A file that is reissued under a new version still has the first one in its manifest.
    'version', (
      select version from public.releases where script_id = s.id and sha256 = r.sha256
      order by created_at limit 1
    ),
    'is_security_fix', r.is_security_fix,
    'is_listed', s.is_listed,
    -- A withdrawn fix counts, since the releases after it carry the fix on.
    'security_version', (
      select version from public.releases
      where script_id = s.id and is_security_fix and created_at <= r.created_at
      order by created_at desc limit 1
    ),
    'withdrawn_versions', array(
      select version from public.releases where script_id = s.id
      group by version having bool_and(withdrawn_at is not null and sha256 <> r.sha256)
      order by max(created_at) desc
    )
  )
  from public.scripts s, public.current_release(s.id) r
  where s.id = p_script_id and r.id is not null and s.status <> 'draft' and (
    s.is_listed or exists (select from public.licences where script_id = s.id and status <> 'revoked')
  );
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.latest_version
from public, anon, authenticated;
grant execute on function
  public.latest_version
to service_role;
