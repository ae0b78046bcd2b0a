-- Fixed-window counters. Functions share no memory, so they count here.

create table public.rate_limits (
  key text primary key,
  hits integer not null,
  resets_at timestamptz not null
);

create index on public.rate_limits (resets_at);

-- Counts one hit on each of [{key, max, seconds}] and returns 0, or the seconds to wait.
-- It stops at the first full counter, so one noisy caller cannot fill the wider ones after it.
create function public.take_rate_limits(p_limits jsonb) returns integer
language plpgsql set search_path = '' as $$
declare
  v_limit record;
  v_counter public.rate_limits;
begin
  for v_limit in
    select * from jsonb_to_recordset(p_limits) as l (key text, max integer, seconds integer)
  loop
    insert into public.rate_limits as r (key, hits, resets_at)
    values (v_limit.key, 1, now() + make_interval(secs => v_limit.seconds))
    on conflict (key) do update set
      hits = case when r.resets_at <= now() then 1 else least(r.hits, v_limit.max) + 1 end,
      resets_at = case when r.resets_at <= now() then excluded.resets_at else r.resets_at end
    returning * into v_counter;

    if v_counter.hits > v_limit.max then
      return greatest(1, ceil(extract(epoch from v_counter.resets_at - now())));
    end if;
  end loop;
  return 0;
end;
$$;

-- Keys are updated one by one, in the order in which they were taken, to rule out a deadlock.
create function public.return_rate_limits(p_keys text[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_key text;
begin
  foreach v_key in array p_keys loop
    update public.rate_limits set hits = greatest(hits - 1, 0) where key = v_key;
  end loop;
end;
$$;

-- Access: the API alone, never a browser role.
alter table public.rate_limits enable row level security;
revoke all on
  public.rate_limits
from public, anon, authenticated;
grant select, insert, update, delete on
  public.rate_limits
to service_role;
revoke execute on function
  public.take_rate_limits, public.return_rate_limits
from public, anon, authenticated;
grant execute on function
  public.take_rate_limits, public.return_rate_limits
to service_role;
