import * as z from 'zod/mini';
import { requiredText, text, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';
import { releaseNotes } from '../releases/release-input.ts';
import { scriptStatuses } from './script.ts';

export const MAX_SCREENSHOTS = 12;
const MAX_LIST_ENTRIES = 50;

function list<Entry extends z.ZodMiniType>(
  label: string,
  entry: Entry,
  max = MAX_LIST_ENTRIES,
): z.ZodMiniArray<Entry> {
  return z
    .array(entry, `${label} must be a list`)
    .check(z.maxLength(max, `${label} can have at most ${max} entries`));
}

/** A number, or a price as typed. The script rules read it, and name what is wrong with it. */
const typedAmount = z.union([z.number(), text('A price', 30)], 'Please enter a valid price');

/** A moment with its offset, or a time or day in UTC. Empty means none. */
const saleDate = z.nullable(
  z.union(
    [z.iso.datetime({ offset: true, local: true }), z.iso.date(), z.literal('')],
    'Please enter a valid sale date',
  ),
);

const categoryIds = list('Categories', z.uuid('Please select a category that exists'), 20);
const uploadId = z.uuid('That upload does not exist');

/**
 * A new script, or the part of one that changes. Only shapes and limits are checked here: the
 * rules in `script-rules.ts` judge the script as it would be after the change.
 */
export const scriptInput = z.partial(
  z.object({
    name: text('Script name', 120),
    /** Plain text; taken from the full description when left out. */
    description: text('Description', 100_000),
    short_description: text('Short description', 300),
    full_description: text('Full description', 100_000),
    installation_guide: text('Installation guide', 50_000),
    price: typedAmount,
    sale_price: z.nullable(typedAmount),
    sale_active: z.boolean(),
    sale_start_date: saleDate,
    sale_end_date: saleDate,
    version: text('Version', 32),
    status: z.enum(scriptStatuses, `Status must be one of ${scriptStatuses.join(', ')}`),
    /** Follows from the status; it decides only when no status is sent. */
    is_published: z.boolean(),
    is_featured: z.boolean(),
    category_ids: categoryIds,
    /** Another name for `category_ids`. */
    categories: categoryIds,
    features: list('Features', text('A feature', 300)),
    requirements: list('Requirements', text('A requirement', 300)),
    compatibility: list('Compatibility', text('A compatibility entry', 300)),
    faq: list(
      'FAQ',
      z.object({ question: text('A question', 300), answer: text('An answer', 2000) }),
    ),
    video_url: z.nullable(text('Video URL', 500)),
    thumbnail_upload: uploadId,
    script_upload: uploadId,
    /** These two describe the release that a new file becomes. Without a file they are ignored. */
    changelog: releaseNotes.changelog,
    needs: releaseNotes.needs,
    /** The whole gallery in order: the URL of each screenshot kept, the upload id of each new one. */
    gallery: list('Screenshots', text('A screenshot', 500), MAX_SCREENSHOTS),
    deleteThumbnail: z.boolean(),
    deletedScreenshots: list('Deleted screenshots', text('A screenshot', 500), MAX_SCREENSHOTS),
    /** The `updated_at` that the editor loaded. A save over a newer edit is refused. */
    base_updated_at: timestamp,
    /** The currency that the editor showed. The save is refused if the store has another. */
    expected_currency: z.enum(currencies),
  }),
);

export type ScriptInput = z.output<typeof scriptInput>;

export const categoryInput = z.object({
  name: requiredText('Category name', 60),
  description: z.nullish(text('Description', 300)),
});

export type CategoryInput = z.output<typeof categoryInput>;
