import { scriptProblems } from '#domain/catalogue/script-rules.ts';
import { ApiFailure } from '#web/api/api-failure.ts';
import { visibleText } from '../../editor/markup.ts';
import { toMoment } from '../../kit/local-time.ts';
import { type FieldName, isFieldName, isUpload, type ScriptValues } from './script-values.ts';

export interface Problem {
  field: FieldName;
  message: string;
}

function ofField(field: string, message: string): Problem[] {
  return isFieldName(field) ? [{ field, message }] : [];
}

/** By the same rules as the server's. Only a new script must come with files. */
export function ruleProblems(values: ScriptValues, isNew: boolean): Problem[] {
  return scriptProblems({
    name: values.name,
    descriptionText: visibleText(values.full_description),
    shortDescription: values.short_description,
    version: values.version,
    price: values.price,
    saleActive: values.sale_active,
    salePrice: values.sale_price,
    saleStart: toMoment(values.sale_start_date),
    saleEnd: toMoment(values.sale_end_date),
    categoryIds: values.category_ids,
    features: values.features,
    faq: values.faq,
    videoUrl: values.video_url,
    lacksThumbnail: isNew && values.thumbnail === '',
    lacksFile: isNew && values.script === '',
  }).flatMap(({ field, message }) => ofField(field, message));
}

export function uploadProblems(values: ScriptValues, uploadIds: Map<string, string>): Problem[] {
  return (['thumbnail', 'script', 'gallery'] as const)
    .filter((field) => [values[field]].flat().some((url) => isUpload(url) && !uploadIds.has(url)))
    .map((field) => ({ field, message: 'A file did not upload. Retry or remove it.' }));
}

/** The server names `faq.2.answer` or `script_upload`; the form has `faq` and `script`. */
export function serverProblems(error: unknown): Problem[] {
  if (!(error instanceof ApiFailure)) return [];
  return Object.entries(error.fields).flatMap(([path, message]) =>
    ofField(path.replace(/\..*|_upload$/, ''), message),
  );
}
