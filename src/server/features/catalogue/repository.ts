import * as z from 'zod/mini';
import { category, type Category } from '#domain/catalogue/script.ts';
import type { Database } from '../../adapters/supabase/database.ts';
import type { ReleaseDraft } from '../releases/draft-release.ts';
import { storedSettings } from '../store/settings.ts';
import {
  storedScript,
  type StoredScript,
  storedSummary,
  type StoredSummary,
} from './stored-script.ts';

/** Shoppers see active and coming-soon scripts; admins see drafts and inactive ones too. */
export type Audience = 'shoppers' | 'admins';

export type ScriptFields = Omit<
  StoredScript,
  | 'id'
  | 'categories'
  | 'download_count'
  | 'created_at'
  | 'updated_at'
  | 'file_name'
  | 'file_size'
  | 'needs'
  | 'install_order'
  | 'releases'
  | 'store_sale'
  | 'rating'
  | 'review_count'
  | 'reviews_revision'
  | 'latest_reviews'
  | 'creator'
>;

export type ScriptLinks = {
  expected_currency: string | null;
  category_ids: string[];
  picture_ids: string[];
  release: ReleaseDraft | null;
};

const changes = z.object({
  revision: z.int(),
  settings: z.nullable(storedSettings),
  categories: z.nullable(z.array(category)),
  scripts: z.array(storedSummary),
  withdrawn: z.array(z.string()),
});

export function selectScripts(db: Database, audience: Audience): Promise<StoredSummary[]> {
  return db.ask('list_scripts', { p_with_unlisted: audience === 'admins' }, z.array(storedSummary));
}

export function selectScript(
  db: Database,
  id: string,
  audience: Audience,
): Promise<StoredScript | null> {
  const args = { p_id: id, p_with_unlisted: audience === 'admins' };
  return db.ask('read_script', args, z.nullable(storedScript));
}

export function selectScriptPage(db: Database, afterId: string): Promise<StoredScript[]> {
  return db.ask('page_listed_scripts', { p_after: afterId, p_limit: 100 }, z.array(storedScript));
}

export function selectCategories(db: Database, audience: Audience): Promise<Category[]> {
  return db.ask('list_categories', { p_with_unlisted: audience === 'admins' }, z.array(category));
}

export function selectChanges(db: Database, since: number): Promise<z.output<typeof changes>> {
  return db.ask('catalogue_changes', { p_since: since }, changes);
}

export function insertScript(
  db: Database,
  origin: { slug: string; createdBy: string },
  fields: ScriptFields,
  links: ScriptLinks,
): Promise<StoredScript> {
  const args = {
    p_slug: origin.slug,
    p_created_by: origin.createdBy,
    p_fields: fields,
    p_links: links,
  };
  return db.ask('create_script', args, storedScript);
}

export function replaceScript(
  db: Database,
  base: { id: string; updatedAt: string },
  fields: ScriptFields,
  links: ScriptLinks,
): Promise<StoredScript> {
  const args = {
    p_id: base.id,
    p_base_updated_at: base.updatedAt,
    p_fields: fields,
    p_links: links,
  };
  return db.ask('update_script', args, storedScript);
}
