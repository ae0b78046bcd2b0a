import * as z from 'zod/mini';
import type { ScriptInput } from '#domain/catalogue/script-input.ts';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { slugify } from '#domain/text/slug.ts';
import { blamingField } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { draftRelease, type ReleaseDraft } from '../releases/draft-release.ts';
import { inspectUpload } from '../releases/inspect-upload.ts';
import { findScript } from './browse.ts';
import { mergeScript } from './merge-script.ts';
import { insertScript, replaceScript, type ScriptFields, type ScriptLinks } from './repository.ts';
import { acceptMedia, stageFormFiles } from './script-media.ts';
import { type StoredScript, toAdminScript } from './stored-script.ts';

export interface Submission {
  body: ScriptInput;
  files: ReadonlyMap<string, File[]>;
}

/** Warnings do not stop a save, since a caller that sends a file here has no way to accept them. */
async function draftFromSave(
  services: Services,
  { script_upload: upload, changelog, needs }: ScriptInput,
  before: StoredScript | null,
): Promise<ReleaseDraft | null> {
  if (!upload) return null;
  const report = await inspectUpload(services, upload);
  const choices = { upload, changelog, needs, notify: before !== null };
  return draftRelease(report, choices, before?.needs ?? null);
}

async function prepare(
  services: Services,
  { body, files }: Submission,
  before: StoredScript | null,
): Promise<[ScriptFields, ScriptLinks]> {
  const input = await stageFormFiles(services, body, files, before);
  const { fields, categoryIds } = await mergeScript(input, before);
  const [{ pictureIds, ...pictures }, release] = await Promise.all([
    acceptMedia(services, input, before),
    blamingField('script', draftFromSave(services, input, before)),
  ]);
  return [
    { ...fields, ...pictures },
    {
      expected_currency: body.expected_currency ?? null,
      category_ids: categoryIds,
      picture_ids: pictureIds,
      release,
    },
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
