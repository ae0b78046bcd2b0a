import * as z from 'zod/mini';
import type { ScriptInput } from '#domain/catalogue/script-input.ts';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { slugify } from '#domain/text/slug.ts';
import type { Services } from '../../platform/services.ts';
import { findScript } from './browse.ts';
import { mergeScript } from './merge-script.ts';
import { insertScript, replaceScript, type ScriptFields, type ScriptLinks } from './repository.ts';
import { acceptMedia, stageFormFiles } from './script-media.ts';
import { type StoredScript, toAdminScript } from './stored-script.ts';

export interface Submission {
  body: ScriptInput;
  files: ReadonlyMap<string, File[]>;
}

async function prepare(
  services: Services,
  { body, files }: Submission,
  before: StoredScript | null,
): Promise<[ScriptFields, ScriptLinks]> {
  const input = await stageFormFiles(services, body, files, before);
  const { fields, categoryIds } = await mergeScript(input, before);
  const { uploadIds, ...pictures } = await acceptMedia(services, input, before);
  return [
    { ...fields, ...pictures },
    { category_ids: categoryIds, upload_ids: uploadIds },
  ];
}

export async function createScript(
  services: Services,
  submission: Submission,
  createdBy: string,
): Promise<AdminScript> {
  const [fields, links] = await prepare(services, submission, null);
  const origin = { slug: slugify(fields.name, 'script'), createdBy };
  return toAdminScript(services, await insertScript(services.db, origin, fields, links));
}

export async function updateScript(
  services: Services,
  id: string,
  submission: Submission,
): Promise<AdminScript> {
  const before = await findScript(services, id, 'admins');
  const [fields, links] = await prepare(services, submission, before);
  const base = { id, updatedAt: submission.body.base_updated_at ?? before.updated_at };
  return toAdminScript(services, await replaceScript(services.db, base, fields, links));
}

/** Returns true if the script has been ordered, and so was archived instead. */
export function deleteScript({ db }: Services, id: string): Promise<boolean> {
  return db.ask('delete_script', { p_id: id }, z.boolean());
}
