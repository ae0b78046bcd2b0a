import type { AdminScript, FaqEntry, ScriptStatus } from '#domain/catalogue/script.ts';
import { toLocalTime } from '../../kit/local-time.ts';
import { type NeedsValues, needsValuesOf } from '../../releases/needs-values.ts';

/** The form as typed. Its fields have the API's names, so that a problem finds its field. */
export interface ScriptValues {
  name: string;
  short_description: string;
  full_description: string;
  installation_guide: string;
  version: string;
  status: ScriptStatus;
  is_featured: boolean;
  price: string;
  sale_active: boolean;
  sale_price: string;
  /** On the seller's clock, as a `datetime-local` field holds it. */
  sale_start_date: string;
  sale_end_date: string;
  category_ids: string[];
  features: string[];
  requirements: string[];
  compatibility: string[];
  faq: FaqEntry[];
  video_url: string;
  /** A picture is the address of a stored one, or the object URL of an upload. Empty means none. */
  thumbnail: string;
  gallery: string[];
  /** The object URL of a newly chosen file. */
  script: string;
  /** These two are of the release that the new file becomes. */
  needs: NeedsValues;
  changelog: string;
}

export type FieldName = keyof ScriptValues;

export const BLANK_FAQ: FaqEntry = { question: '', answer: '' };

export const NEW_SCRIPT: ScriptValues = {
  name: '',
  short_description: '',
  full_description: '',
  installation_guide: '',
  version: '1.0.0',
  status: 'draft',
  is_featured: false,
  price: '',
  sale_active: false,
  sale_price: '',
  sale_start_date: '',
  sale_end_date: '',
  category_ids: [],
  features: [''],
  requirements: [''],
  compatibility: [''],
  faq: [BLANK_FAQ],
  video_url: '',
  thumbnail: '',
  gallery: [],
  script: '',
  needs: needsValuesOf(null),
  changelog: '',
};

export function isFieldName(name: string): name is FieldName {
  return Object.hasOwn(NEW_SCRIPT, name);
}

export function isUpload(url: string): boolean {
  return url.startsWith('blob:');
}

function atLeastOne<Entry>(entries: Entry[], blank: Entry): Entry[] {
  return entries.length > 0 ? entries : [blank];
}

export function valuesOf(script: AdminScript): ScriptValues {
  return {
    name: script.name,
    short_description: script.short_description,
    full_description: script.full_description,
    installation_guide: script.installation_guide,
    version: script.version,
    status: script.status,
    is_featured: script.is_featured,
    price: script.price.toFixed(2),
    sale_active: script.sale_active,
    sale_price: script.sale_price?.toFixed(2) ?? '',
    sale_start_date: toLocalTime(script.sale_start_date),
    sale_end_date: toLocalTime(script.sale_end_date),
    category_ids: script.categories.map(({ id }) => id),
    features: atLeastOne(script.features, ''),
    requirements: atLeastOne(script.requirements, ''),
    compatibility: atLeastOne(script.compatibility, ''),
    faq: atLeastOne(script.faq, BLANK_FAQ),
    video_url: script.video_url ?? '',
    thumbnail: script.thumbnail_url ?? '',
    gallery: script.additional_images,
    script: '',
    needs: needsValuesOf(null),
    changelog: '',
  };
}

/** The fields in which `values` differs from what it started as. */
export function editsOf(values: ScriptValues, start: ScriptValues): Partial<ScriptValues> {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => isFieldName(name) && JSON.stringify(value) !== JSON.stringify(start[name]),
    ),
  );
}

/** Someone else's newer version, with this editor's changes on top. */
export function applyEdits(edits: Partial<ScriptValues>, latest: ScriptValues): ScriptValues {
  const merged = { ...latest, ...edits };
  // A picture that they deleted is gone from Storage, and cannot be kept.
  const gallery = merged.gallery.filter((url) => isUpload(url) || latest.gallery.includes(url));
  return { ...merged, gallery };
}
