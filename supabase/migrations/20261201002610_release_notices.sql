-- Telling owners, and the seller's channel, of a new release.

alter table public.profiles add column wants_release_mail boolean not null default true;

-- Asked when a notice is queued, and again as each mail is about to go.
create function public.takes_release_mail(p_licence public.licences, p_profile public.profiles)
returns boolean
language sql immutable set search_path = '' as $$
  select p_licence.status = 'active' and p_profile.status = 'active'
    and p_profile.email_verified_at is not null and p_profile.wants_release_mail;
$$;

-- The list is of those who own the script now, so whoever buys it later is not on it.
create function public.on_release_published() returns trigger
language plpgsql set search_path = '' as $$
begin
  if not exists (select from public.releases where script_id = new.script_id and id <> new.id) then
    return null;
  end if;

  perform public.start_bulk_job('release_notice', new.id::text, array(
    select l.id::text from public.licences l join public.profiles p on p.id = l.user_id
    where l.script_id = new.script_id and public.takes_release_mail(l, p)
  ));
  perform public.enqueue('release_chat_message', jsonb_build_object('release_id', new.id))
  from public.settings, public.scripts s
  where secrets ? 'release_webhook_url' and s.id = new.script_id and (
    s.is_listed or exists (select from public.licences where script_id = s.id and status = 'active')
  );
  return null;
end;
$$;

create trigger tell_owners after insert on public.releases
for each row when (new.notify) execute function public.on_release_published();

create function public.release_news(p_release public.releases) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'script', jsonb_build_object('id', id, 'name', name, 'listed', is_listed),
    'release', public.release_json(p_release)
  )
  from public.scripts where id = p_release.script_id;
$$;

-- Null once the release has been withdrawn, or rolled back from: there is then nothing to tell. One
-- whose file was replaced under the same version lives on in its replacement.
create function public.read_release_notice(p_release_id uuid, p_licence_ids uuid[]) returns jsonb
language sql stable set search_path = '' as $$
  select public.release_news(r) || jsonb_build_object('owners', coalesce((
    select jsonb_agg(jsonb_build_object('licence_id', l.id, 'user_id', p.id, 'email', p.email))
    from public.licences l join public.profiles p on p.id = l.user_id
    where l.id = any (p_licence_ids) and public.takes_release_mail(l, p)
  ), '[]'))
  from public.releases told join public.releases r using (script_id, version)
  where told.id = p_release_id and r.withdrawn_at is null
    and r.created_at <= (public.current_release(r.script_id)).created_at;
$$;

create function public.list_release_notices(p_script_id text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    public.bulk_progress(j) || jsonb_build_object('release_id', r.id) order by r.created_at desc
  ), '[]')
  from public.releases r
  join public.bulk_jobs j on j.kind = 'release_notice' and j.subject = r.id::text
  where r.script_id = p_script_id;
$$;

create function public.read_release_mail(p_user_id uuid) returns boolean
language sql stable set search_path = '' as $$
  select wants_release_mail from public.profiles where id = p_user_id;
$$;

create function public.set_release_mail(p_user_id uuid, p_wanted boolean) returns void
language sql set search_path = '' as $$
  update public.profiles set wants_release_mail = p_wanted where id = p_user_id;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.takes_release_mail, public.on_release_published, public.release_news,
  public.read_release_notice, public.list_release_notices, public.read_release_mail,
  public.set_release_mail
from public, anon, authenticated;
grant execute on function
  public.takes_release_mail, public.on_release_published, public.release_news,
  public.read_release_notice, public.list_release_notices, public.read_release_mail,
  public.set_release_mail
to service_role;
