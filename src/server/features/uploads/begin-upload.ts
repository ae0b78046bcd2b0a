import {
  extensionOf,
  MAX_IMAGE_BYTES,
  MEGABYTE,
  scriptExtensions,
  type UploadKind,
} from '#domain/uploads/upload-kinds.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { insertUpload } from './repository.ts';

export interface Announcement {
  kind: UploadKind;
  name: string;
  size: number;
}

export function requireSizeWithinLimit({ config }: Services, file: Announcement): void {
  if (file.size === 0) throw new ApiError('invalid_input', `${file.name} is empty.`);
  const limit = file.kind === 'image' ? MAX_IMAGE_BYTES : config.maxScriptBytes;
  if (file.size > limit) {
    throw new ApiError('too_large', `${file.name} is larger than ${limit / MEGABYTE} MB.`);
  }
}

/** The name that buyers will get: no folders, no control characters, one Unicode form. */
function tidyName(name: string): string {
  const base = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  return base.replace(/\p{C}/gu, '').normalize().trim();
}

/** Refuses what the name and size already rule out, before any bytes travel. Returns the id. */
export async function beginUpload(services: Services, file: Announcement): Promise<string> {
  const name = tidyName(file.name);
  if (file.kind === 'script' && !scriptExtensions.includes(extensionOf(name))) {
    throw new ApiError('unsupported_type', `${name} is not a zip, rar, lua or js file.`);
  }
  requireSizeWithinLimit(services, { ...file, name });
  return insertUpload(services.db, file.kind, name);
}

/** Stages a file that came inside a request, as if it had been sent to a signed URL. */
export async function stageFile(services: Services, kind: UploadKind, file: File): Promise<string> {
  const id = await beginUpload(services, { kind, name: file.name, size: file.size });
  await services.storage.put('staging', id, await file.bytes(), 'application/octet-stream');
  return id;
}
