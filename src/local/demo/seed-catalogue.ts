import type { ScriptInput } from '#domain/catalogue/script-input.ts';
import type { Category } from '#domain/catalogue/script.ts';
import { toDecimal } from '#domain/money/money.ts';
import { DAY_MS } from '#domain/time/day.ts';
import { listCategories, listScripts } from '#server/features/catalogue/browse.ts';
import { saveCategory } from '#server/features/catalogue/categories.ts';
import { createScript } from '#server/features/catalogue/save-script.ts';
import type { Services } from '#server/platform/services.ts';
import type { Query } from '../supabase/database/open-database.ts';
import { demoCategories, type DemoScript, demoScripts } from './catalogue/index.ts';
import { seedReleases } from './seed-releases.ts';

function fieldsOf(script: DemoScript, categories: Category[]): ScriptInput {
  const { sale, releases } = script;
  return {
    name: script.name,
    short_description: script.shortDescription,
    full_description: script.fullDescription,
    installation_guide: script.installationGuide,
    version: releases[0].version,
    changelog: releases[0].changelog,
    price: toDecimal(script.priceCents),
    ...(sale && { sale_active: true, sale_price: toDecimal(sale.priceCents) }),
    ...(sale?.endsInDays && {
      sale_end_date: new Date(Date.now() + sale.endsInDays * DAY_MS).toISOString(),
    }),
    status: script.status,
    is_featured: script.featured,
    category_ids: script.categories.flatMap(
      (name) => categories.find((category) => category.name === name)?.id ?? [],
    ),
    features: script.features,
    requirements: script.requirements,
    compatibility: script.compatibility,
    faq: script.faq,
  };
}

async function filesOf(script: DemoScript): Promise<Map<string, File[]>> {
  const asFile = (bytes: Uint8Array, name: string) => new File([Uint8Array.from(bytes)], name);
  const pictures = (await script.pictures()).map((bytes) => asFile(bytes, 'picture.webp'));
  const { bytes, name } = await script.file(script.releases[0].version);
  return new Map([
    ['thumbnail', pictures.slice(0, 1)],
    ['screenshots', pictures.slice(1)],
    ['script', [asFile(bytes, name)]],
  ]);
}

/** Saves each script as a seller would, so the demo passes the same checks as a real catalogue. */
export async function seedCatalogue(
  services: Services,
  query: Query,
  adminId: string,
): Promise<void> {
  const categories = await listCategories(services, 'admins');
  for (const input of demoCategories) {
    if (categories.some(({ name }) => name === input.name)) continue;
    categories.push(await saveCategory(services, input));
  }

  const existing = new Set((await listScripts(services, 'admins')).map(({ id }) => id));
  for (const script of demoScripts.filter(({ id }) => !existing.has(id))) {
    const submission = { body: fieldsOf(script, categories), files: await filesOf(script) };
    await createScript(services, submission, adminId);
  }

  for (const script of demoScripts) {
    await seedReleases(services, query, script);
    await query(
      `update public.scripts set
         created_at = now() - make_interval(days => $2),
         updated_at = (select max(created_at) from public.releases where script_id = $1)
       where id = $1`,
      [script.id, script.publishedDaysAgo],
    );
  }
}
