import * as z from 'zod/mini';
import type { ReleaseCorrection } from '#domain/releases/release-input.ts';
import {
  adminRelease,
  type AdminRelease,
  archivedScript,
  release,
  type Release,
  releaseHistory,
  type ReleaseHistory,
  type UploadReport,
} from '#domain/releases/release.ts';
import { inspection } from '#domain/resources/inspection.ts';
import type { Database } from '../../adapters/supabase/database.ts';
import type { InspectedFile } from '../inspection/inspect-file.ts';
import { payment } from '../payments/payment.ts';
import type { ReleaseDraft } from './draft-release.ts';

interface ReleaseKey {
  /** The script's. */
  id: string;
  releaseId: string;
}

export type InspectedUpload = Pick<UploadReport, 'file_name' | 'sha256' | 'inspection'>;

const withdrawal = z.object({ release: adminRelease, lapsed: z.array(payment) });

const acceptedUpload = z.object({
  file_name: z.string(),
  file_size: z.int(),
  sha256: z.nullable(z.string()),
  inspection: z.nullable(inspection),
});

export function selectUpload(db: Database, id: string): Promise<z.output<typeof acceptedUpload>> {
  return db.ask('read_upload', { p_id: id }, acceptedUpload);
}

export function recordInspection(
  db: Database,
  id: string,
  sha256: string,
  found: InspectedFile,
): Promise<void> {
  const args = { p_id: id, p_sha256: sha256, p_inspection: found.inspection, p_files: found.files };
  return db.run('record_inspection', args);
}

const argsOf = (key: ReleaseKey) => ({ p_script_id: key.id, p_id: key.releaseId });

export function selectReleases(db: Database, scriptId: string): Promise<Release[] | null> {
  return db.ask('list_releases', { p_script_id: scriptId }, z.nullable(z.array(release)));
}

export function selectHistory(db: Database, scriptId: string): Promise<ReleaseHistory | null> {
  return db.ask('read_release_history', { p_script_id: scriptId }, z.nullable(releaseHistory));
}

export function selectArchivedScripts(db: Database): Promise<z.output<typeof archivedScript>[]> {
  return db.ask('list_archived_scripts', {}, z.array(archivedScript));
}

export function insertRelease(
  db: Database,
  scriptId: string,
  version: string,
  draft: ReleaseDraft,
): Promise<AdminRelease> {
  const args = { p_script_id: scriptId, p_version: version, p_draft: draft };
  return db.ask('publish_release', args, adminRelease);
}

export function correctRelease(
  db: Database,
  key: ReleaseKey,
  fields: ReleaseCorrection,
): Promise<AdminRelease> {
  return db.ask('correct_release', { ...argsOf(key), p_fields: fields }, adminRelease);
}

export function withdrawRelease(
  db: Database,
  key: ReleaseKey,
  reason: string,
): Promise<z.output<typeof withdrawal>> {
  return db.ask('withdraw_release', { ...argsOf(key), p_reason: reason }, withdrawal);
}

export function restoreRelease(db: Database, key: ReleaseKey): Promise<AdminRelease> {
  return db.ask('restore_release', argsOf(key), adminRelease);
}

export function makeReleaseCurrent(db: Database, key: ReleaseKey): Promise<AdminRelease> {
  return db.ask('make_release_current', argsOf(key), adminRelease);
}
