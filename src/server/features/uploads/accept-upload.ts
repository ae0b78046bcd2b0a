import { extensionOf, type UploadKind } from '#domain/uploads/upload-kinds.ts';
import type { Bucket } from '../../adapters/supabase/storage.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { requireSizeWithinLimit } from './begin-upload.ts';
import {
  archiveTypeOf,
  endsLikeZip,
  HEAD_BYTES,
  imageTypeOf,
  looksLikeText,
  ZIP_TAIL_BYTES,
} from './file-types.ts';
import { markAccepted, readUpload, type Upload } from './repository.ts';

interface Stored {
  key: string;
  size: number;
}

async function measure(services: Services, bucket: Bucket, upload: Upload): Promise<number> {
  const { id, kind, file_name: name } = upload;
  const size = await services.storage.size(bucket, id);
  if (size === null) {
    throw new ApiError('invalid_input', `${name} did not finish uploading. Upload it again.`);
  }
  requireSizeWithinLimit(services, { kind, name, size });
  return size;
}

/** The checked bytes are written anew under their true type, which is the one browsers are told. */
async function storeImage(services: Services, upload: Upload): Promise<Stored> {
  const size = await measure(services, 'staging', upload);
  const bytes = await services.storage.read('staging', upload.id, 0, size);
  const type = await imageTypeOf(bytes);
  if (!type) {
    const message = `${upload.file_name} is not a PNG, JPEG, GIF, WebP or AVIF image.`;
    throw new ApiError('unsupported_type', message);
  }
  const key = `scripts/${upload.id}.${type.extension}`;
  await services.storage.put('media', key, bytes, type.mime);
  return { key, size };
}

/** Moved first and checked after, so that the signed URL cannot swap the file in between. */
async function storeScriptFile(services: Services, upload: Upload): Promise<Stored> {
  const { storage } = services;
  const { id: key, file_name: name } = upload;
  await storage.moveFromStaging(key, 'files');
  const size = await measure(services, 'files', upload);

  const head = await storage.read('files', key, 0, Math.min(size, HEAD_BYTES));
  const extension = extensionOf(name);
  const actual = archiveTypeOf(head) ?? (looksLikeText(head) ? 'text' : null);
  if (actual !== (extension === 'zip' || extension === 'rar' ? extension : 'text')) {
    const truth = actual === null ? `is not a ${extension} file` : `is really a ${actual} file`;
    throw new ApiError('unsupported_type', `${name} ${truth}. Save it again, or rename it.`);
  }
  if (actual === 'zip') {
    const tail = await storage.read('files', key, Math.max(0, size - ZIP_TAIL_BYTES), size);
    if (!endsLikeZip(tail)) {
      throw new ApiError('invalid_input', `${name} is damaged: the end of the zip is missing.`);
    }
  }
  return { key, size };
}

/** Checks a staged file and returns its final key. Safe to repeat after a failed save. */
export async function acceptUpload(
  services: Services,
  id: string,
  kind: UploadKind,
): Promise<string> {
  const upload = await readUpload(services.db, id);
  if (upload?.kind !== kind) {
    throw new ApiError(
      'invalid_input',
      'An upload has expired or was used. Upload the file again.',
    );
  }
  if (upload.stored_key !== null) return upload.stored_key;

  const { key, size } = await (kind === 'image' ? storeImage : storeScriptFile)(services, upload);
  await markAccepted(services.db, id, key, size);
  return key;
}
