import * as z from 'zod/mini';
import { MAX_VERSION_LENGTH } from '#domain/releases/release-input.ts';
import type { UploadReport } from '#domain/releases/release.ts';
import { needs } from '#domain/resources/needs.ts';
import { installOrderOf, suggestedVersion, suggestNeeds } from '#domain/resources/suggest.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { checksumStoredFile, inspectStoredFile } from '../inspection/inspect-stored-file.ts';
import { acceptUpload } from '../uploads/accept-upload.ts';
import { type InspectedUpload, recordInspection, selectUpload } from './repository.ts';

/** Reads the file the first time, and the upload's row after that. */
async function inspectOnce(services: Services, id: string): Promise<InspectedUpload> {
  const key = await acceptUpload(services, id, 'script');
  const { file_name, file_size, sha256, inspection } = await selectUpload(services.db, id);
  if (sha256 && inspection) return { file_name, sha256, inspection };

  const found = await inspectStoredFile(services, { key, size: file_size, fileName: file_name });
  const checksum = await checksumStoredFile(services, key);
  await recordInspection(services.db, id, checksum, found);
  return { file_name, sha256: checksum, inspection: found.inspection };
}

/** A manifest can hold anything, so a suggestion that the seller could not type is dropped. */
export async function inspectUpload(services: Services, id: string): Promise<UploadReport> {
  if (!z.uuid().safeParse(id).success) {
    throw new ApiError('invalid_input', 'That upload does not exist');
  }
  const upload = await inspectOnce(services, id);
  const { inspection } = upload;
  if (!inspection.inspected) return { ...upload, version: null, needs: null, install_order: null };

  const version = suggestedVersion(inspection);
  return {
    ...upload,
    version: version && version.length <= MAX_VERSION_LENGTH ? version : null,
    needs: needs.safeParse(suggestNeeds(inspection)).data ?? null,
    install_order: installOrderOf(inspection),
  };
}
