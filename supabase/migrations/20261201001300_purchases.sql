-- What a buyer reads and downloads.

create function public.list_purchases(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.order_json(id) order by created_at desc), '[]')
  from public.orders where user_id = p_user_id;
$$;

create function public.read_purchase(p_user_id uuid, p_order_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select public.order_json(id) from public.orders where id = p_order_id and user_id = p_user_id;
$$;

create function public.list_owned_scripts(p_user_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(script_id order by script_id), '[]')
  from public.licences where user_id = p_user_id and status = 'active';
$$;

-- The current release, unless one is named.
create function public.chosen_release(p_script_id text, p_release_id uuid) returns public.releases
language sql stable set search_path = '' as $$
  select * from public.releases
  where script_id = p_script_id and coalesce(id = p_release_id, is_current);
$$;

create function public.read_script_file(p_script_id text, p_release_id uuid default null)
returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(r) from public.chosen_release(p_script_id, p_release_id) r where r.id is not null;
$$;

-- Checks the licence and logs the download, which is the evidence in a dispute. The public count
-- is of owners who downloaded, so that clicking again does not raise it.
create function public.take_download(
  p_user_id uuid, p_script_id text, p_ip_address text, p_release_id uuid default null
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_licence public.licences;
  v_release public.releases := public.chosen_release(p_script_id, p_release_id);
begin
  select * into v_licence from public.licences
  where user_id = p_user_id and script_id = p_script_id and status = 'active' for no key update;
  if not found then
    perform public.refuse('not_owned', 'You do not have a licence for this script.');
  end if;
  if v_release.id is null and p_release_id is null then
    perform public.refuse('not_found',
      'This script has no release to download at the moment. Please contact support.');
  elsif v_release.id is null then
    perform public.refuse('not_found', 'Release not found');
  elsif v_release.withdrawn_at is not null then
    perform public.refuse('not_found', format('Version %s has been withdrawn.', v_release.version));
  end if;

  if not exists (select from public.downloads where licence_id = v_licence.id) then
    update public.scripts set download_count = download_count + 1 where id = p_script_id;
  end if;
  insert into public.downloads (licence_id, release_id, ip_address)
  values (v_licence.id, v_release.id, p_ip_address);
  return to_jsonb(v_release);
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.list_purchases, public.read_purchase, public.list_owned_scripts, public.read_script_file,
  public.chosen_release, public.take_download
from public, anon, authenticated;
grant execute on function
  public.list_purchases, public.read_purchase, public.list_owned_scripts, public.read_script_file,
  public.chosen_release, public.take_download
to service_role;
