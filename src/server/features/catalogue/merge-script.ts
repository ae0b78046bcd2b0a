import type { ScriptInput } from '#domain/catalogue/script-input.ts';
import { scriptProblems } from '#domain/catalogue/script-rules.ts';
import type { ScriptStatus } from '#domain/catalogue/script.ts';
import { toDecimal } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { ScriptFields } from './repository.ts';
import { sanitise, textToHtml } from './rich-text.ts';
import type { StoredScript } from './stored-script.ts';

export interface MergedScript {
  fields: Omit<ScriptFields, 'thumbnail_key' | 'screenshot_keys'>;
  categoryIds: string[];
}

/** A date without an offset is in UTC, whatever the server's own zone. */
function saleMoment(given: string | null | undefined, kept: string | null = null): string | null {
  if (given === undefined) return kept;
  if (!given) return null;
  const lacksOffset = /T[\d:.]+$/.test(given);
  return new Date(lacksOffset ? `${given}Z` : given).toISOString();
}

function statusOf({ status, is_published }: ScriptInput, before: ScriptStatus): ScriptStatus {
  if (status !== undefined || is_published === undefined) return status ?? before;
  if (is_published) return 'active';
  return before === 'active' ? 'inactive' : before;
}

async function describe(
  input: ScriptInput,
  before: StoredScript | null,
): Promise<Pick<ScriptFields, 'description' | 'full_description' | 'installation_guide'>> {
  const full = await sanitise(
    input.full_description ?? before?.full_description ?? textToHtml(input.description ?? ''),
  );
  const guide = await sanitise(input.installation_guide ?? before?.installation_guide ?? '');
  const kept = input.full_description === undefined ? before?.description : undefined;
  return {
    description: full.text && (input.description || kept || full.text),
    full_description: full.html,
    installation_guide: guide.html,
  };
}

/** The script as it would be after the change, or a refusal that names each field at fault. */
export async function mergeScript(
  input: ScriptInput,
  before: StoredScript | null,
): Promise<MergedScript> {
  const entries = (name: 'features' | 'requirements' | 'compatibility') =>
    (input[name] ?? before?.[name] ?? []).filter((entry) => entry !== '');
  const fields = {
    ...(await describe(input, before)),
    name: input.name ?? before?.name ?? '',
    short_description: input.short_description ?? before?.short_description ?? '',
    version: input.version ?? before?.version ?? '1.0.0',
    sale_starts_at: saleMoment(input.sale_start_date, before?.sale_starts_at),
    sale_ends_at: saleMoment(input.sale_end_date, before?.sale_ends_at),
    status: statusOf(input, before?.status ?? 'draft'),
    is_featured: input.is_featured ?? before?.is_featured ?? false,
    features: entries('features'),
    requirements: entries('requirements'),
    compatibility: entries('compatibility'),
    faq: (input.faq ?? before?.faq ?? []).filter((entry) => entry.question || entry.answer),
    video_url: (input.video_url === undefined ? before?.video_url : input.video_url) || null,
  };
  const keptCategories = before?.categories.map(({ id }) => id) ?? [];
  const categoryIds = [...new Set(input.category_ids ?? input.categories ?? keptCategories)];
  const price = input.price ?? (before ? toDecimal(before.price) : '');
  const keptSalePrice = before?.sale_price == null ? '' : toDecimal(before.sale_price);
  const salePrice = input.sale_price === undefined ? keptSalePrice : (input.sale_price ?? '');
  const saleActive = input.sale_active ?? (keptSalePrice !== '' && salePrice !== '');

  const problems = scriptProblems({
    name: fields.name,
    descriptionText: fields.description,
    shortDescription: fields.short_description,
    version: fields.version,
    price,
    saleActive,
    salePrice,
    saleStart: fields.sale_starts_at,
    saleEnd: fields.sale_ends_at,
    categoryIds,
    features: fields.features,
    faq: fields.faq,
    videoUrl: fields.video_url ?? '',
    lacksThumbnail: !before && !input.thumbnail_upload,
    lacksFile: !before && !input.script_upload,
  });
  const cents = parseAmount(price);
  if (problems[0] || cents === null) {
    throw new ApiError('invalid_input', problems[0]?.message ?? 'Please enter a valid price', {
      fields: Object.fromEntries(problems.toReversed().map((p) => [p.field, p.message])),
    });
  }
  const sale_price = saleActive ? parseAmount(salePrice) : null;
  return { fields: { ...fields, price: cents, sale_price }, categoryIds };
}
