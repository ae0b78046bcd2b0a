-- Saving the settings.

-- Takes only the columns that change, so that two admins who edit different ones both keep their
-- work. In `p_secrets`, a null removes a secret.
create function public.save_settings(p_values jsonb, p_secrets jsonb, p_uploads uuid[])
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_new public.settings;
  v_pictures text[];
  v_unused text[];
begin
  select * into v_new from public.settings for no key update;
  v_new := jsonb_populate_record(v_new, p_values);

  with claimed as (delete from public.uploads where id = any (p_uploads) returning stored_key)
  select v_new.uploaded_pictures || array(select stored_key from claimed) into v_pictures;
  v_unused := array(
    select key from unnest(v_pictures) key
    where strpos(concat(v_new.logo_url, ' ', v_new.favicon_url), key) = 0
  );
  -- The static pages show the old picture until they are rebuilt, which the cap can hold back.
  perform public.discard_files('media', v_unused, '35 days');

  update public.settings set
    store_name = v_new.store_name,
    description = v_new.description,
    contact_email = nullif(v_new.contact_email, ''),
    logo_url = nullif(v_new.logo_url, ''),
    favicon_url = nullif(v_new.favicon_url, ''),
    uploaded_pictures = array(select key from unnest(v_pictures) key where key <> all (v_unused)),
    social_links = v_new.social_links,
    require_verification = v_new.require_verification,
    rebuild_cap = v_new.rebuild_cap,
    stripe_enabled = v_new.stripe_enabled,
    stripe_publishable_key = v_new.stripe_publishable_key,
    paypal_enabled = v_new.paypal_enabled,
    paypal_mode = v_new.paypal_mode,
    paypal_client_id = v_new.paypal_client_id,
    paypal_webhook_id = v_new.paypal_webhook_id,
    smtp_host = v_new.smtp_host,
    smtp_port = v_new.smtp_port,
    smtp_user = v_new.smtp_user,
    mail_from = v_new.mail_from,
    mail_from_name = v_new.mail_from_name,
    licensing_enabled = v_new.licensing_enabled,
    licensing_url = v_new.licensing_url,
    secrets = jsonb_strip_nulls(secrets || p_secrets)
  where singleton;
  return public.read_settings();
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.save_settings
from public, anon, authenticated;
grant execute on function
  public.save_settings
to service_role;
