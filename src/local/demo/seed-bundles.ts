import type { BundleInput } from '#domain/bundles/bundle-input.ts';
import { saveBundle } from '#server/features/bundles/edit-bundles.ts';
import { listAdminBundles } from '#server/features/bundles/list-bundles.ts';
import type { Services } from '#server/platform/services.ts';

const DEMO_BUNDLES: BundleInput[] = [
  {
    name: 'Police Pack',
    description: 'Calls reach the dispatch map, and officers look up the records from the car.',
    price: 39.99,
    script_ids: ['police-terminal', 'live-dispatch'],
  },
  {
    name: 'New City Starter',
    description: 'What every player touches in their first hour: pockets, a phone and a first job.',
    price: 64.99,
    script_ids: ['grid-inventory', 'pocket-phone', 'deep-water-fishing'],
  },
];

export async function seedBundles(services: Services): Promise<void> {
  const existing = new Set((await listAdminBundles(services)).map(({ name }) => name));
  for (const bundle of DEMO_BUNDLES.filter(({ name }) => !existing.has(name))) {
    await saveBundle(services, bundle);
  }
}
