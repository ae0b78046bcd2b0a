import type { Storefront } from '#domain/catalogue/snapshot.ts';
import { readRevision, readStorefront } from './features/catalogue/browse.ts';
import type { Environment } from './platform/config.ts';
import { createServices } from './platform/services.ts';

let loading: Promise<Storefront> | undefined;

/** Read once, so that every page of a build shows the same catalogue. */
export function loadStorefront(env: Environment = process.env): Promise<Storefront> {
  loading ??= readStorefront(createServices(env));
  return loading;
}

export function readCatalogueRevision(env: Environment): Promise<number> {
  return readRevision(createServices(env));
}
