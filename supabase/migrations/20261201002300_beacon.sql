-- What shoppers' browsers report. Only daily counts are kept, so no row is about a person, and no
-- amount of junk can grow these tables past one row for each day and known key.

create table public.script_views (
  day date not null,
  script_id text not null references public.scripts (id) on delete cascade,
  views integer not null,
  primary key (day, script_id)
);

create index on public.script_views (script_id);

create table public.web_vitals (
  day date not null,
  page text not null,
  metric text not null,
  -- The upper bound of a histogram's bar.
  bucket numeric not null,
  samples integer not null,
  primary key (day, page, metric, bucket)
);

-- Takes {view, page, buckets: {metric: bucket}}. A caller over its limits is ignored.
create function public.record_beacon(p_beacon jsonb, p_limits jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  if public.take_rate_limits(p_limits) > 0 then
    return;
  end if;

  insert into public.script_views as v (day, script_id, views)
  select public.utc_day(), id, 1 from public.scripts where id = p_beacon ->> 'view' and is_listed
  on conflict (day, script_id) do update set views = v.views + 1;

  -- Always in the same order, to rule out a deadlock between two beacons.
  insert into public.web_vitals as w (day, page, metric, bucket, samples)
  select public.utc_day(), p_beacon ->> 'page', key, value::numeric, 1
  from jsonb_each_text(p_beacon -> 'buckets') order by key
  on conflict (day, page, metric, bucket) do update set samples = w.samples + 1;

  delete from public.web_vitals where day < public.utc_day() - 90;
end;
$$;

-- The 75th percentile of each metric, for each kind of page and for `all` together.
create function public.read_web_vitals(p_days integer) returns jsonb
language sql stable set search_path = '' as $$
  with bars as (
    select coalesce(page, 'all') as page, metric, bucket, sum(samples) as samples
    from public.web_vitals where day > public.utc_day() - p_days
    group by metric, bucket, rollup (page)
  ), running as (
    select page, metric, bucket,
      sum(samples) over (partition by page, metric order by bucket) as so_far,
      sum(samples) over (partition by page, metric) as samples
    from bars
  )
  select coalesce(jsonb_agg(p order by p.page, p.metric), '[]') from (
    select page, metric, samples, min(bucket) as p75 from running
    where so_far >= 0.75 * samples group by page, metric, samples
  ) p;
$$;

-- Access: the API alone, never a browser role.
alter table public.script_views enable row level security;
alter table public.web_vitals enable row level security;
revoke all on
  public.script_views, public.web_vitals
from public, anon, authenticated;
grant select, insert, update, delete on
  public.script_views, public.web_vitals
to service_role;
revoke execute on function
  public.record_beacon, public.read_web_vitals
from public, anon, authenticated;
grant execute on function
  public.record_beacon, public.read_web_vitals
to service_role;
