-- The seller's changes to categories and scripts.

create function public.save_category(
  p_name text, p_description text, p_slug text, p_id uuid default null
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_category public.categories;
  v_slug text := p_slug;
  v_suffix integer := 1;
begin
  if p_id is null then
    perform pg_advisory_xact_lock(hashtext('category slugs'));
    while exists (select from public.categories where slug = v_slug) loop
      v_suffix := v_suffix + 1;
      v_slug := p_slug || '-' || v_suffix;
    end loop;
    insert into public.categories (slug, name, description) values (v_slug, p_name, p_description)
    returning * into v_category;
  else
    -- The slug stays, so that shared links outlive a change of name.
    update public.categories set name = p_name, description = p_description where id = p_id
    returning * into v_category;
    if not found then
      perform public.refuse('not_found', 'Category not found');
    end if;
  end if;
  return public.category_json(v_category, true);
exception when unique_violation then
  perform public.refuse('name_taken', 'A category with that name already exists');
end;
$$;

create function public.delete_category(p_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.categories where id = p_id;
  if not found then
    perform public.refuse('not_found', 'Category not found');
  end if;
exception when foreign_key_violation then
  perform public.refuse('in_use', 'Failed to delete category. It may be in use by scripts.');
end;
$$;

-- An id that shoppers have seen is never given to another script, or their links and carts would
-- lead to it. `categories` is taken by the API's own path.
create function public.free_script_id(p_slug text) returns text
language plpgsql set search_path = '' as $$
declare
  v_id text := p_slug;
  v_suffix integer := 1;
begin
  perform pg_advisory_xact_lock(hashtext('script ids'));
  while v_id = 'categories'
    or exists (select from public.scripts where id = v_id)
    or exists (select from public.script_revisions where script_id = v_id)
  loop
    v_suffix := v_suffix + 1;
    v_id := p_slug || '-' || v_suffix;
  end loop;
  return v_id;
end;
$$;

-- Static pages may show a picture until the next rebuild, which the monthly cap can delay.
create function public.discard_pictures(p_before public.scripts, p_after public.scripts)
returns void
language sql set search_path = '' as $$
  select public.discard_files('media', array(
    select unnest(array_remove(p_before.screenshot_keys || p_before.thumbnail_key, null))
    except
    select unnest(p_after.screenshot_keys || p_after.thumbnail_key)
  ), interval '35 days');
$$;

-- Takes {expected_currency, category_ids, picture_ids, release}. The release is null without a file.
create function public.attach_to_script(p_script public.scripts, p_links jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.confirm_currency(p_links ->> 'expected_currency');

  delete from public.script_categories where script_id = p_script.id;
  insert into public.script_categories (script_id, category_id, position)
  select p_script.id, c.id::uuid, c.position
  from jsonb_array_elements_text(p_links -> 'category_ids') with ordinality as c (id, position);

  perform public.consume_upload(id::uuid)
  from jsonb_array_elements_text(p_links -> 'picture_ids') as id;

  if p_links ->> 'release' is null then
    perform public.release_saved_version(p_script);
  else
    perform public.release_saved_file(p_script, p_links -> 'release');
  end if;
exception when foreign_key_violation then
  perform public.refuse('invalid_input', 'Please select a category that exists');
end;
$$;

create function public.create_script(p_slug text, p_fields jsonb, p_links jsonb, p_created_by uuid)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  v public.scripts := jsonb_populate_record(null::public.scripts, p_fields);
begin
  insert into public.scripts (
    id, name, description, short_description, full_description, installation_guide, version,
    price, sale_price, sale_starts_at, sale_ends_at, status, is_featured, features, requirements,
    compatibility, faq, video_url, thumbnail_key, screenshot_keys, created_by
  ) values (
    public.free_script_id(p_slug), v.name, v.description, v.short_description, v.full_description,
    v.installation_guide, v.version, v.price, v.sale_price, v.sale_starts_at, v.sale_ends_at,
    v.status, v.is_featured, v.features, v.requirements, v.compatibility, v.faq, v.video_url,
    v.thumbnail_key, v.screenshot_keys, p_created_by
  ) returning * into v;

  perform public.attach_to_script(v, p_links);
  return public.script_json(v);
end;
$$;

create function public.update_script(
  p_id text, p_fields jsonb, p_links jsonb, p_base_updated_at timestamptz
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  v_before public.scripts;
  v public.scripts;
begin
  select * into v_before from public.scripts where id = p_id for no key update;
  if v_before.updated_at is distinct from p_base_updated_at then
    perform public.refuse('stale_edit',
      'This script was changed by someone else after you opened it. Reload it, then save again.');
  end if;

  v := jsonb_populate_record(v_before, p_fields);
  update public.scripts set (
    name, description, short_description, full_description, installation_guide, version,
    price, sale_price, sale_starts_at, sale_ends_at, status, is_featured, features, requirements,
    compatibility, faq, video_url, thumbnail_key, screenshot_keys, updated_at
  ) = (
    v.name, v.description, v.short_description, v.full_description, v.installation_guide, v.version,
    v.price, v.sale_price, v.sale_starts_at, v.sale_ends_at, v.status, v.is_featured, v.features,
    v.requirements, v.compatibility, v.faq, v.video_url, v.thumbnail_key, v.screenshot_keys,
    greatest(now(), v_before.updated_at + interval '1 millisecond')
  ) where id = p_id returning * into v;

  perform public.attach_to_script(v, p_links);
  if v.status = 'active' and v_before.status <> 'active'
    and (public.current_release(p_id)).id is null then
    perform public.refuse('invalid_input', case
      when exists (select from public.releases where script_id = p_id)
        then 'Every release of this script is withdrawn. Publish or restore one before you sell it.'
      else 'This script has no file yet. Add one before you sell it.'
    end);
  end if;
  perform public.discard_pictures(v_before, v);
  return public.script_json(v);
end;
$$;

-- Returns true if the script was archived instead, which keeps its buyers' downloads.
create function public.delete_script(p_id text) returns boolean
language plpgsql set search_path = '' as $$
declare
  v_script public.scripts;
begin
  -- The full lock waits for any order that is being placed for it.
  select * into v_script from public.scripts where id = p_id and status <> 'archived' for update;
  if not found then
    perform public.refuse('not_found', 'Script not found');
  end if;

  if exists (select from public.order_items where script_id = p_id)
    or exists (select from public.imported_sales where script_id = p_id)
    or exists (select from public.licences where script_id = p_id) then
    update public.scripts set status = 'archived', updated_at = now() where id = p_id;
    delete from public.script_categories where script_id = p_id;
    return true;
  end if;

  perform public.discard_pictures(v_script, null);
  perform public.discard_files('files',
    array(select distinct file_key from public.releases where script_id = p_id));
  delete from public.scripts where id = p_id;
  return false;
end;
$$;

-- Access: the API alone, never a browser role.
revoke execute on function
  public.save_category, public.delete_category, public.free_script_id, public.discard_pictures,
  public.attach_to_script, public.create_script, public.update_script, public.delete_script
from public, anon, authenticated;
grant execute on function
  public.save_category, public.delete_category, public.free_script_id, public.discard_pictures,
  public.attach_to_script, public.create_script, public.update_script, public.delete_script
to service_role;
