-- Puts back the indexes, and what the triggers would have kept.

do $$ begin
  execute (select string_agg(definition, '; ') from dropped_indexes);
end $$;

update invoice_counters c set last_number = (select count(*) from invoices where kind = c.kind);

update scripts s set download_count = owners
from (
  select script_id, count(*) as owners from licences l
  where exists (select from downloads where licence_id = l.id) group by script_id
) counted
where s.id = counted.script_id;

analyze orders, order_items, invoices, refunds, profiles;
insert into uncounted_orders (order_id) select id from new_orders;
