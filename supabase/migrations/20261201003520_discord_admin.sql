-- The seller's Discord settings.

create function public.discord_admin_json() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'settings', public.read_discord_settings(),
    'scripts', coalesce((
      select jsonb_agg(
        jsonb_build_object('id', s.id, 'name', s.name, 'role_id', r.role_id) order by s.name, s.id
      )
      from public.scripts s left join public.discord_script_roles r on r.script_id = s.id
    ), '[]'),
    'members', (
      select jsonb_build_object(
        'linked', count(user_id),
        'pending', count(*) filter (where status = 'pending'),
        'not_member', count(*) filter (where status = 'not_member'),
        'incomplete', count(*) filter (where status = 'incomplete')
      )
      from public.discord_members
    )
  );
$$;

-- Takes any of {client_id, server_id, invite_url}, and sealed secrets by name; null removes one.
create function public.save_discord_connection(p_values jsonb, p_secrets jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_server_id text;
begin
  select server_id into v_server_id from public.discord_settings for update;
  update public.discord_settings set
    client_id = coalesce(p_values ->> 'client_id', client_id),
    server_id = coalesce(p_values ->> 'server_id', server_id),
    invite_url = coalesce(p_values ->> 'invite_url', invite_url),
    secrets = jsonb_strip_nulls(secrets || p_secrets)
  where singleton;
  perform public.resume_discord(coalesce(p_values ->> 'server_id' <> v_server_id, false));
end;
$$;

-- Takes any of {customer_role_id, scripts: {script id: role id}}; null means no role.
create function public.save_discord_roles(p_changes jsonb) returns void
language sql set search_path = '' as $$
  update public.discord_settings set customer_role_id = case
    when p_changes ? 'customer_role_id' then p_changes ->> 'customer_role_id' else customer_role_id end
  where singleton;

  delete from public.discord_script_roles where p_changes -> 'scripts' ? script_id;
  insert into public.discord_script_roles (script_id, role_id)
  select key, value from jsonb_each_text(p_changes -> 'scripts') where value is not null;

  select public.resume_discord(false);
$$;

-- A secret appears only as a mark that changes with it.
create function public.discord_audit_fields() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_object_agg('discord_' || name, value) from (
    select key, value from jsonb_each_text(
      public.read_discord_settings() - '{secrets, halted_because, refused_roles, pause_seconds}'::text[]
    )
    union all
    select key, 'secret ' || left(md5(value), 6) from public.discord_settings, jsonb_each_text(secrets)
    union all
    select 'role_for_' || script_id, role_id from public.discord_script_roles
  ) as fields (name, value);
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.discord_admin_json, public.save_discord_connection, public.save_discord_roles,
  public.discord_audit_fields
from public, anon, authenticated;
grant execute on function
  public.discord_admin_json, public.save_discord_connection, public.save_discord_roles,
  public.discord_audit_fields
to service_role;
