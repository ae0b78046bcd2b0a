-- What follows a payment: licences, downloads, invoices, reviews, refunds and disputes.

create temp table new_licences as
select distinct on (user_id, script_id) * from lines where is_paid and user_id is not null
order by user_id, script_id, n;

insert into licences (id, user_id, script_id, order_item_id, status, key, created_at)
select
  id, user_id, script_id, id,
  case when fate in ('refunded', 'charged back') then 'revoked' else 'active' end,
  concat_ws('-', substr(h, 1, 5), substr(h, 6, 5), substr(h, 11, 5), substr(h, 16, 5), substr(h, 21, 5)),
  created_at
from new_licences, upper(md5('key' || n)) h order by n;

insert into downloads (licence_id, release_id, ip_address, created_at)
select l.id, r.id, case when l.created_at > now() - interval '17 months' then ip_address end, l.created_at
from new_licences l
join releases r on r.script_id = l.script_id and r.is_current
cross join generate_series(1, pg_temp.pick('downloads', n, '{0,1,1,1,2,3}')::integer);

insert into refunds (id, order_id, payment_id, origin, status, amount, item_ids, provider_ref, created_at)
select
  id, id, id, 'seller', 'succeeded', refunded, case fate when 'refunded' then item_ids else '{}' end,
  're_' || md5('refund' || n), created_at + interval '30 minutes'
from new_orders where refunded > 0;

insert into disputes (order_id, provider, provider_ref, status, reason, amount, charged_back, created_at)
select id, provider, 'dp_' || md5('dispute' || n), 'lost', 'fraudulent', total, total, created_at
from new_orders where fate = 'charged back';

insert into invoices (kind, number, order_id, refund_id, net, tax, document, issued_at)
select
  c.kind,
  c.prefix || '-' || to_char(c.last_number + row_number() over (partition by c.kind order by n), 'FM999000000'),
  o.id, paper.refund_id, paper.amount - paper.tax, paper.tax,
  jsonb_build_object(
    'seller', '{"name": "Scriptyard", "address": "", "country": null, "vat_number": "", "email": null}'::jsonb,
    'buyer', jsonb_build_object('name', name, 'address', null, 'country', country, 'vat_number', null, 'email', email),
    'corrects', null, 'currency', currency, 'rate', rate, 'reverse_charge', false,
    'lines', invoice_lines, 'coupon_code', 'SEASON' || coupon, 'discounts', '[]'::jsonb
  ),
  created_at + paper.after
from new_orders o
cross join lateral (values
  ('invoice', null, total, tax, interval '1 minute'),
  ('credit_note', id, refunded, tax * refunded / total, interval '30 minutes')
) paper (kind, refund_id, amount, tax, after)
join invoice_counters c using (kind)
where is_paid and paper.amount > 0;

insert into reviews (script_id, user_id, stars, body, version, created_at)
select
  script_id, user_id, pg_temp.pick('stars', n, '{5,5,5,5,4,4,4,3,2,1}')::integer,
  pg_temp.pick('review', n, '{"",Does what the page says.,Easy to set up and light on the server.}'),
  version, created_at
from new_licences where fate = 'completed' and pg_temp.chance('reviews', n) < 0.05;

insert into script_ratings (script_id, review_count, star_sum)
select script_id, count(*), sum(stars) from reviews where hidden_reason is null group by script_id
on conflict (script_id) do update set review_count = excluded.review_count, star_sum = excluded.star_sum;
