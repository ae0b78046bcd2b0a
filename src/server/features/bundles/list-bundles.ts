import * as z from 'zod/mini';
import type { AdminBundle, Bundle } from '#domain/bundles/bundle.ts';
import type { Services } from '../../platform/services.ts';
import { storedBundle, toAdminBundle, toBundle } from './stored-bundle.ts';

const storedBundles = z.array(storedBundle);

export async function listBundles(services: Services): Promise<Bundle[]> {
  const stored = await services.db.ask('list_bundles', { p_with_unoffered: false }, storedBundles);
  return stored.map((bundle) => toBundle(services, bundle));
}

export async function listAdminBundles(services: Services): Promise<AdminBundle[]> {
  const stored = await services.db.ask('list_bundles', { p_with_unoffered: true }, storedBundles);
  return stored.map((bundle) => toAdminBundle(services, bundle));
}
