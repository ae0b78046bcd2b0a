-- Licences that the seller grants or revokes by hand. No money moves.

create function public.grant_licence(p_user_id uuid, p_script_id text) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.lock_buyer(p_user_id);
  if not exists (select from public.profiles where id = p_user_id) then
    perform public.refuse('not_found', 'User not found');
  end if;
  -- The lock keeps the script from being deleted in between.
  perform from public.scripts where id = p_script_id and status <> 'archived' for key share;
  if not found then
    perform public.refuse('not_found', 'Script not found');
  end if;
  if exists (
    select from public.licences
    where user_id = p_user_id and script_id = p_script_id and status <> 'revoked'
  ) then
    perform public.refuse('already_owned', 'This user already has a licence for that script.');
  end if;

  insert into public.licences (user_id, script_id) values (p_user_id, p_script_id);
end;
$$;

create function public.revoke_licence(p_user_id uuid, p_licence_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.lock_buyer(p_user_id);
  update public.licences set status = 'revoked', withheld = true
  where id = p_licence_id and user_id = p_user_id;
  if not found then
    perform public.refuse('not_found', 'Licence not found');
  end if;
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.grant_licence, public.revoke_licence
from public, anon, authenticated;
grant execute on function
  public.grant_licence, public.revoke_licence
to service_role;
