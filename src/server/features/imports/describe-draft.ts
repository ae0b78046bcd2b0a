import { DRAFT_LIMITS, type ProductDraft } from '#domain/imports/import.ts';
import { slugify } from '#domain/text/slug.ts';
import { truncate } from '#domain/text/truncate.ts';
import { type RichText, sanitise, textToHtml } from '../catalogue/rich-text.ts';

const HAS_MARKUP = /<\/[a-z][a-z\d]*>|<(br|img|hr)\b|&#?\w+;/i;
const HAS_PARAGRAPHS = /<p[\s>]/i;

/** WordPress keeps paragraphs as blank lines, even between other markup. */
function toRichText(exported: string): Promise<RichText> {
  if (!HAS_MARKUP.test(exported)) return sanitise(textToHtml(exported));
  if (HAS_PARAGRAPHS.test(exported)) return sanitise(exported);
  const blocks = exported.split(/\r?\n\s*\n/);
  return sanitise(blocks.map((block) => `<p>${block}</p>`).join('')).then(({ html, text }) => ({
    html: html.replaceAll('<p></p>', ''),
    text,
  }));
}

interface DescribedDraft {
  slug: string;
  fields: Record<string, string | number | boolean | never[]>;
  categories: { name: string; slug: string }[];
}

/** A script with all that the export says. The seller adds the rest, and the file, in its form. */
export async function describeDraft(draft: ProductDraft): Promise<DescribedDraft> {
  const full = await toRichText(draft.description || draft.summary);
  const summary = await toRichText(draft.summary);
  return {
    slug: slugify(draft.slug ?? '', slugify(draft.name, 'script')),
    fields: {
      name: draft.name,
      description: full.text,
      short_description: truncate(summary.text || full.text, DRAFT_LIMITS.summary),
      full_description: full.html,
      installation_guide: '',
      version: '1.0.0',
      price: draft.price_cents,
      status: 'draft',
      is_featured: false,
      features: [],
      requirements: [],
      compatibility: [],
      faq: [],
      screenshot_keys: [],
    },
    categories: draft.categories.map((name) => ({ name, slug: slugify(name, 'category') })),
  };
}
