-- Page views, bundles, the audit log, messages, and the last 30 days of webhooks and mail.

insert into script_views (day, script_id, views)
select utc_day() - days_ago, id, 1 + floor(pg_temp.chance(id, days_ago) ^ 3 * 60)
from generate_series(729, 0, -1) days_ago, scripts
where is_listed and utc_day(created_at) <= utc_day() - days_ago
order by 1, 2
on conflict do nothing;

insert into bundles (id, name, description, price, is_active, currency, script_count)
select pg_temp.id('bundle', n), 'Pack ' || n, 'Four scripts that work together.', 2900, true, 'USD', 4
from generate_series(1, (select count(*) from on_sale) / 25) n
on conflict do nothing;

insert into bundle_scripts (bundle_id, script_id, position)
select b.id, s.id, place % 25 from on_sale s join bundles b on b.id = pg_temp.id('bundle', 1 + place / 25)
where place % 25 < 4 and not exists (select from bundle_scripts where bundle_id = b.id);

insert into audit_log (actor_id, actor_name, action, subject_kind, subject_id, before, after, finished, created_at)
select
  admin.id, admin.username, 'Edited order notes', 'order', o.id, '{"notes": ""}',
  '{"notes": "Helped with the installation."}', true, o.created_at
from new_orders o, (select id, username from profiles where role = 'admin' limit 1) admin
where n % 4 = 0;

insert into contact_messages (name, email, subject, message, answered_at, created_at)
select
  name, email, 'A question about my order',
  repeat('Does this work with the framework that our server runs? ', 1 + (n % 7)::integer),
  case when n % 500 <> 0 then created_at + interval '30 minutes' end, created_at
from new_orders where n % 10 = 0;

insert into webhook_events (provider, event_id, type, payment_id, received_at)
select provider, 'evt_' || md5('event' || n), 'checkout.session.completed', id, created_at
from new_orders where is_paid and created_at > now() - interval '29 days';

insert into outbox (kind, payload, user_id, attempts, due_at, delivered_at, created_at)
select 'receipt', '{}', user_id, 1, null, created_at, created_at
from new_orders where is_paid and created_at > now() - interval '29 days';
