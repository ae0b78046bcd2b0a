-- The seller's settings, the storage buckets, and how every function refuses.

create domain public.currency_code as text check (value in ('USD', 'EUR', 'GBP', 'CAD', 'AUD'));
create domain public.cents as integer check (value >= 0);

create table public.settings (
  singleton boolean primary key default true check (singleton),
  store_name text not null default 'Scriptyard',
  description text not null default 'Scripts for roleplay game servers, with full source code.',
  contact_email text,
  logo_url text,
  favicon_url text,
  -- The keys in `media` that were uploaded for those two, and go when neither shows them.
  uploaded_pictures text[] not null default '{}',
  social_links jsonb not null default '{}',
  currency public.currency_code not null default 'USD',
  require_verification boolean not null default true,
  require_admin_two_factor boolean not null default false,
  tax jsonb not null default '{
    "mode": "off", "flat_rate": 0, "prices_include_tax": false, "registrations": [],
    "require_consent": false, "seller_name": "", "seller_address": "", "seller_country": null,
    "seller_vat_number": ""
  }',
  rebuild_cap integer not null default 10 check (rebuild_cap >= 0),
  stripe_enabled boolean not null default true,
  stripe_publishable_key text not null default '',
  paypal_enabled boolean not null default true,
  paypal_mode text not null default 'live' check (paypal_mode in ('live', 'sandbox')),
  paypal_client_id text not null default '',
  paypal_webhook_id text not null default '',
  smtp_host text not null default '',
  smtp_port integer not null default 587 check (smtp_port between 1 and 65535),
  smtp_user text not null default '',
  mail_from text not null default '',
  mail_from_name text not null default '',
  licensing_enabled boolean not null default false,
  licensing_url text not null default '',
  -- By name, each encrypted with a key that the database never sees.
  secrets jsonb not null default '{}'
);

insert into public.settings default values;

-- `staging` takes its limit from the project's own, which depends on the Supabase plan.
insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values
  ('media', 'media', true, 10485760,
    array['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/avif']),
  ('files', 'files', false, null, null),
  ('staging', 'staging', false, null, null);

-- The hint carries one of the API's error codes; the message is shown to the caller.
create function public.refuse(p_code text, p_message text) returns void
language plpgsql set search_path = '' as $$
begin
  raise exception using errcode = 'PT409', message = p_message, hint = p_code;
end;
$$;

create function public.read_settings() returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select to_jsonb(s) - 'singleton' from public.settings s
  );
end;
$$;

-- The store's currency. A form names the one that it showed, since it may have changed meanwhile.
create function public.confirm_currency(p_expected text) returns text
language plpgsql set search_path = '' as $$
declare
  v_currency text := (select currency from public.settings);
begin
  if v_currency <> p_expected then
    perform public.refuse('stale_edit', format('The store does not sell in %s. Reload the page.', p_expected));
  end if;
  return v_currency;
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.settings enable row level security;
revoke all on
  public.settings
from public, anon, authenticated;
grant select, insert, update, delete on
  public.settings
to service_role;
revoke execute on function
  public.refuse, public.read_settings, public.confirm_currency
from public, anon, authenticated;
grant execute on function
  public.refuse, public.read_settings, public.confirm_currency
to service_role;
