import * as z from 'zod/mini';
import { MAX_SCREENSHOTS, type ScriptInput } from '#domain/catalogue/script-input.ts';
import type { UploadKind } from '#domain/uploads/upload-kinds.ts';
import { blamingField, fieldError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { acceptUpload } from '../uploads/accept-upload.ts';
import { stageFile } from '../uploads/begin-upload.ts';
import type { StoredScript } from './stored-script.ts';

export interface ScriptMedia {
  thumbnail_key: string | null;
  screenshot_keys: string[];
  pictureIds: string[];
}

const isUploadId = (entry: string): boolean => z.uuid().safeParse(entry).success;

/** Turns the files of a multipart save into uploads, so that both ways of saving share one path. */
export async function stageFormFiles(
  services: Services,
  input: ScriptInput,
  files: ReadonlyMap<string, File[]>,
  before: StoredScript | null,
): Promise<ScriptInput> {
  const stage = (field: string, kind: UploadKind, max: number) => {
    const given = files.get(field) ?? [];
    if (given.length > max) throw fieldError(field, `${field} takes at most ${max} files`);
    return Promise.all(given.map((file) => stageFile(services, kind, file)));
  };
  const [thumbnail_upload = input.thumbnail_upload] = await stage('thumbnail', 'image', 1);
  const [script_upload = input.script_upload] = await stage('script', 'script', 1);
  const added = await stage('screenshots', 'image', MAX_SCREENSHOTS);
  const kept = before?.screenshot_keys.map((key) => services.storage.publicUrl(key)) ?? [];
  const gallery = [...(input.gallery ?? kept), ...added];
  return { ...input, thumbnail_upload, script_upload, gallery };
}

/** Checks each new picture, and works out which ones the script ends up with. */
export async function acceptMedia(
  services: Services,
  input: ScriptInput,
  before: StoredScript | null,
): Promise<ScriptMedia> {
  const pictureIds: string[] = [];
  const accept = (field: string, id: string) => {
    pictureIds.push(id);
    return blamingField(field, acceptUpload(services, id, 'image'));
  };
  // Matched by key, since the address before it changes if Storage moves.
  const keptKey = (url: string) => before?.screenshot_keys.find((key) => url.endsWith(key));
  const screenshotKey = async (entry: string) => {
    const key = isUploadId(entry) ? await accept('gallery', entry) : keptKey(entry);
    if (key === undefined) throw fieldError('gallery', "A screenshot is not one of this script's");
    return key;
  };

  const deleted = new Set(input.deletedScreenshots?.map(keptKey));
  const gallery = [...new Set(input.gallery)].filter(
    (entry) => isUploadId(entry) || !deleted.has(keptKey(entry)),
  );
  if (gallery.length > MAX_SCREENSHOTS) {
    throw fieldError('gallery', `Screenshots can have at most ${MAX_SCREENSHOTS} entries`);
  }

  const keptThumbnail = input.deleteThumbnail ? null : (before?.thumbnail_key ?? null);
  const [thumbnail_key, screenshot_keys] = await Promise.all([
    input.thumbnail_upload ? accept('thumbnail', input.thumbnail_upload) : keptThumbnail,
    Promise.all(gallery.map(screenshotKey)),
  ]);
  return { thumbnail_key, screenshot_keys, pictureIds };
}
