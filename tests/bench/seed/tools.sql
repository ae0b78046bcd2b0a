-- What the other files share. Chance is a hash of a row's number, so every run gives the same store.

set local work_mem = '256MB';
set local maintenance_work_mem = '256MB';
set local jit = off;

create function pg_temp.wanted(p_name text) returns integer
language sql stable as $$ select current_setting('seed.' || p_name)::integer $$;

-- From 0 up to 1.
create function pg_temp.chance(p_topic text, p_row bigint) returns float8
language sql immutable as $$ select (hashtextextended(p_topic, p_row) & 1073741823) / 1073741824::float8 $$;

create function pg_temp.pick(p_topic text, p_row bigint, p_choices text[]) returns text
language sql immutable as $$
  select p_choices[1 + floor(pg_temp.chance(p_topic, p_row) * cardinality(p_choices))::integer]
$$;

-- Shaped as a version 4 UUID, which is what the API accepts.
create function pg_temp.id(p_kind text, p_row bigint) returns uuid
language sql immutable as $$
  select overlay(overlay(md5(p_kind || p_row::text) placing '4' from 13) placing '8' from 17)::uuid
$$;

-- When this share of two years' growing trade had been done.
create function pg_temp.moment(p_share float8) returns timestamptz
language sql stable as $$
  select now() - interval '1 hour' - interval '17520 hours' * (1 - p_share ^ 0.7)
$$;
