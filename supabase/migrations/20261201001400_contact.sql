-- Messages from the contact form.

create table public.contact_messages (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  email text not null,
  subject text not null,
  message text not null,
  answered_at timestamptz,
  created_at timestamptz not null default now()
);

create index on public.contact_messages (email);

-- The same message sent twice within a day, by a double click or a robot, is kept once.
create function public.receive_message(p_name text, p_email text, p_subject text, p_message text)
returns void
language sql set search_path = '' as $$
  select pg_advisory_xact_lock(hashtext('message from ' || p_email));

  with kept as (
    insert into public.contact_messages (name, email, subject, message)
    select p_name, p_email, p_subject, p_message
    where not exists (
      select from public.contact_messages
      where email = p_email and subject = p_subject and message = p_message
        and created_at > now() - interval '1 day'
    )
    returning *
  )
  select public.enqueue(
    'contact_message', to_jsonb(kept) || jsonb_build_object('to', public.seller_address())
  )
  from kept where public.seller_address() is not null;
$$;

-- Access: the API alone, never a browser role.
alter table public.contact_messages enable row level security;
revoke all on
  public.contact_messages
from public, anon, authenticated;
grant select, insert, update, delete on
  public.contact_messages
to service_role;
revoke execute on function
  public.receive_message
from public, anon, authenticated;
grant execute on function
  public.receive_message
to service_role;
