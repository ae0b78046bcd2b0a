import * as z from 'zod/mini';
import type { AdminScript, Category, Script, ScriptSummary } from '#domain/catalogue/script.ts';
import type { CatalogueChanges, Storefront } from '#domain/catalogue/snapshot.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { readAdaptationPrice } from '../adaptations/settings.ts';
import { listBundles } from '../bundles/list-bundles.ts';
import { readSettings, toStoreProfile } from '../store/settings.ts';
import {
  type Audience,
  selectCategories,
  selectChanges,
  selectScript,
  selectScriptPage,
  selectScripts,
} from './repository.ts';
import {
  type StoredScript,
  toAdminScript,
  toAdminSummary,
  toScript,
  toSummary,
} from './stored-script.ts';

export async function findScript(
  { db }: Services,
  id: string,
  audience: Audience,
): Promise<StoredScript> {
  const stored = await selectScript(db, id, audience);
  if (!stored) throw new ApiError('not_found', 'Script not found');
  return stored;
}

export async function readScript(services: Services, id: string): Promise<Script> {
  return toScript(services, await findScript(services, id, 'shoppers'));
}

export async function readAdminScript(services: Services, id: string): Promise<AdminScript> {
  return toAdminScript(services, await findScript(services, id, 'admins'));
}

export async function listScripts(
  services: Services,
  audience: Audience,
): Promise<ScriptSummary[]> {
  const present = audience === 'admins' ? toAdminSummary : toSummary;
  return (await selectScripts(services.db, audience)).map((stored) => present(services, stored));
}

export function listCategories({ db }: Services, audience: Audience): Promise<Category[]> {
  return selectCategories(db, audience);
}

export function readRevision({ db }: Services): Promise<number> {
  return db.ask('site_revision', {}, z.int());
}

export async function readChanges(services: Services, since: number): Promise<CatalogueChanges> {
  const { settings, scripts, ...rest } = await selectChanges(services.db, since);
  return {
    ...rest,
    store: settings && toStoreProfile(services, settings),
    bundles: rest.revision > since ? await listBundles(services) : null,
    scripts: scripts.map((stored) => toSummary(services, stored)),
  };
}

export async function readStorefront(services: Services): Promise<Storefront> {
  // Read first: an edit made during the build then counts as a change since it.
  const revision = await readRevision(services);
  const scripts: Script[] = [];
  for (;;) {
    const page = await selectScriptPage(services.db, scripts.at(-1)?.id ?? '');
    if (page.length === 0) break;
    scripts.push(...page.map((stored) => toScript(services, stored)));
  }
  return {
    revision,
    builtAt: Date.now(),
    store: toStoreProfile(services, await readSettings(services)),
    categories: await listCategories(services, 'shoppers'),
    bundles: await listBundles(services),
    adaptationPrice: await readAdaptationPrice(services),
    scripts: scripts.sort((a, b) => b.created_at.localeCompare(a.created_at)),
  };
}
