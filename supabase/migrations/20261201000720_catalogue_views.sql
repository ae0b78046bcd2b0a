-- The catalogue as the API reads it.

create function public.script_summary_json(p_script public.scripts) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return public.rating_json(p_script.id) || jsonb_build_object(
    'id', p_script.id,
    'name', p_script.name,
    'description', p_script.description,
    'short_description', p_script.short_description,
    'version', p_script.version,
    'price', p_script.price,
    'sale_price', p_script.sale_price,
    'sale_starts_at', p_script.sale_starts_at,
    'sale_ends_at', p_script.sale_ends_at,
    'store_sale', public.store_sale_json(),
    'status', p_script.status,
    'is_featured', p_script.is_featured,
    'thumbnail_key', p_script.thumbnail_key,
    'download_count', p_script.download_count,
    'created_at', p_script.created_at,
    'updated_at', p_script.updated_at,
    'needs', (select needs from public.releases where script_id = p_script.id and is_current),
    'categories', coalesce((
      select jsonb_agg(
        jsonb_build_object('id', c.id, 'name', c.name, 'slug', c.slug) order by sc.position
      )
      from public.script_categories sc join public.categories c on c.id = sc.category_id
      where sc.script_id = p_script.id
    ), '[]')
  );
end;
$$;

create function public.script_json(p_script public.scripts) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(p_script) || public.script_summary_json(p_script) || jsonb_build_object(
    'file_name', r.file_name,
    'file_size', r.file_size,
    'install_order', r.install_order,
    'releases', public.releases_json(p_script.id, 20),
    'latest_reviews', public.reviews_json(p_script.id, 10),
    'creator', (select username from public.profiles where id = p_script.created_by)
  )
  from public.current_release(p_script.id) r;
$$;

-- Lists are single JSON values, because the Data API silently cuts a set of rows at 1,000.
-- This one is `json`, since `jsonb_agg` would take every script apart and build it again.
create function public.list_scripts(p_with_unlisted boolean) returns json
language sql stable set search_path = '' as $$
  select coalesce(json_agg(public.script_summary_json(s) order by s.created_at desc, s.id), '[]')
  from public.scripts s
  where s.is_listed or (p_with_unlisted and s.status <> 'archived');
$$;

create function public.page_listed_scripts(p_after text, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.script_json(s) order by s.id), '[]')
  from public.scripts s
  where s.id in (
    select id from public.scripts where is_listed and id > p_after order by id limit p_limit
  );
$$;

create function public.read_script(p_id text, p_with_unlisted boolean) returns jsonb
language sql stable set search_path = '' as $$
  select public.script_json(s) from public.scripts s
  where s.id = p_id and (s.is_listed or (p_with_unlisted and s.status <> 'archived'));
$$;

create function public.category_json(p_category public.categories, p_with_unlisted boolean)
returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(p_category) || jsonb_build_object('script_count', count(*))
  from public.script_categories sc join public.scripts s on s.id = sc.script_id
  where sc.category_id = p_category.id and (s.is_listed or p_with_unlisted);
$$;

create function public.list_categories(p_with_unlisted boolean) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(public.category_json(c, p_with_unlisted) order by lower(c.name)), '[]')
  from public.categories c;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.script_summary_json, public.script_json, public.list_scripts, public.page_listed_scripts,
  public.read_script, public.category_json, public.list_categories
from public, anon, authenticated;
grant execute on function
  public.script_summary_json, public.script_json, public.list_scripts, public.page_listed_scripts,
  public.read_script, public.category_json, public.list_categories
to service_role;
