import type { Environment } from '#server/platform/config.ts';
import { createServices } from '#server/platform/services.ts';
import type { Query } from '../supabase/database/open-database.ts';
import { restoreDemoPasswords, seedAccounts } from './seed-accounts.ts';
import { seedLicenceServers, seedMessages, seedViews } from './seed-activity.ts';
import { seedAdaptations } from './seed-adaptations.ts';
import { seedBundles } from './seed-bundles.ts';
import { seedCatalogue } from './seed-catalogue.ts';
import { seedCoupons } from './seed-coupons.ts';
import { seedDiscord } from './seed-discord.ts';
import { seedImports } from './seed-imports.ts';
import { seedOrders } from './seed-orders.ts';
import { backdateDownloadedReleases } from './seed-releases.ts';
import { seedReviews } from './seed-reviews.ts';
import { seedToken } from './seed-token.ts';

export interface DemoOptions {
  env: Environment;
  /** Only the local database has this, which is why demo data cannot reach a real project. */
  query: Query;
  password: string;
}

/** Fills a new store once. Each step skips what exists, so an interrupted run can be finished. */
export async function seedDemoStore({ env, query, password }: DemoOptions): Promise<void> {
  const services = createServices(env);
  const [marker] = await query<{ seeded: boolean }>(
    "select to_regnamespace('demo_seeded') is not null as seeded",
  );
  if (marker?.seeded) return restoreDemoPasswords(services, query, password);

  const { admin, customers } = await seedAccounts(services, query, password);
  await seedCatalogue(services, query, admin.id);
  await seedOrders(services, query, customers);
  await backdateDownloadedReleases(query);
  await seedLicenceServers(query);
  await seedToken(services, admin.id);
  await seedBundles(services);
  await seedImports(services);
  await seedReviews(services, query, customers);
  await seedAdaptations(services, query, customers);
  await seedCoupons(services);
  await seedViews(query);
  await seedMessages(query);
  await query("update public.settings set contact_email = 'support@example.com'");
  // The first build is about to happen anyway, and nobody should be sent mail about the past.
  await query('update public.site_state set requested_revision = revision');
  await query("delete from public.outbox where kind <> 'discard_files'");
  await seedDiscord(services, customers);
  await query('create schema demo_seeded');
}
