import type { CategoryInput } from '#domain/catalogue/script-input.ts';
import { category, type Category } from '#domain/catalogue/script.ts';
import { slugify } from '#domain/text/slug.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';

/** Creates a category, or changes the one with the given id. */
export function saveCategory(
  { db }: Services,
  input: CategoryInput,
  id?: string,
): Promise<Category> {
  const slug = slugify(input.name, 'category');
  const args = {
    p_name: input.name,
    p_description: input.description ?? '',
    // The list's filter uses `all` for no category.
    p_slug: slug === 'all' ? 'all-scripts' : slug,
    ...(id !== undefined && { p_id: requireUuid(id, 'Category not found') }),
  };
  return db.ask('save_category', args, category);
}

export function deleteCategory({ db }: Services, id: string): Promise<void> {
  return db.run('delete_category', { p_id: requireUuid(id, 'Category not found') });
}
