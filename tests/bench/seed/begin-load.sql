-- Triggers and foreign keys rest, and plain indexes are built afterwards, which is far quicker.

set local session_replication_role = replica;

create temp table dropped_indexes as
select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
from pg_index
where not indisunique and indrelid = any (
  '{orders, order_items, order_events, payments, licences, invoices, downloads, script_views}'::regclass[]
);

do $$ begin
  execute 'drop index ' || (select string_agg(name, ', ') from dropped_indexes);
end $$;
