import type { ScriptInput } from '#domain/catalogue/script-input.ts';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { toMoment } from '../../kit/local-time.ts';
import { toNeeds } from '../../releases/needs-values.ts';
import type { ScriptValues } from './script-values.ts';

const isFilled = (text: string): boolean => text.trim() !== '';

/** What a save sends. `uploadIds` gives the id of each upload by its object URL. */
export function scriptBody(
  values: ScriptValues,
  uploadIds: Map<string, string>,
  base?: AdminScript,
): ScriptInput {
  const { thumbnail, script, needs, changelog, sale_active, ...plain } = values;
  return {
    ...plain,
    is_published: values.status === 'active',
    sale_active,
    sale_price: sale_active ? values.sale_price : 0,
    sale_start_date: sale_active ? toMoment(values.sale_start_date) : null,
    sale_end_date: sale_active ? toMoment(values.sale_end_date) : null,
    features: values.features.filter(isFilled),
    requirements: values.requirements.filter(isFilled),
    compatibility: values.compatibility.filter(isFilled),
    faq: values.faq.filter(({ question, answer }) => isFilled(question) && isFilled(answer)),
    video_url: values.video_url.trim() || null,
    thumbnail_upload: uploadIds.get(thumbnail),
    ...(script !== '' && {
      script_upload: uploadIds.get(script),
      needs: toNeeds(needs),
      changelog,
    }),
    gallery: values.gallery.map((url) => uploadIds.get(url) ?? url),
    ...(base && { deleteThumbnail: thumbnail === '', base_updated_at: base.updated_at }),
  };
}
