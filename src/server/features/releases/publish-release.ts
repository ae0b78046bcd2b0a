import type { ReleaseInput } from '#domain/releases/release-input.ts';
import { findingsFor, hasWarnings } from '#domain/releases/findings.ts';
import type { AdminRelease } from '#domain/releases/release.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { draftRelease } from './draft-release.ts';
import { inspectUpload } from './inspect-upload.ts';
import { readHistory } from './list-releases.ts';
import { insertRelease } from './repository.ts';

/** A refusal leaves the upload as it was, so that the call can be corrected and repeated. */
export async function publishRelease(
  services: Services,
  scriptId: string,
  input: ReleaseInput,
): Promise<AdminRelease> {
  const { releases } = await readHistory(services, scriptId);
  const report = await inspectUpload(services, input.upload);
  const latest = releases.find(({ is_current }) => is_current) ?? releases[0];
  const draft = draftRelease(report, input, latest?.needs ?? null);

  const version = input.version ?? report.version;
  if (!version) {
    throw fieldError('version', 'Version is required, since the file does not give a usable one');
  }

  const findings = findingsFor(report.inspection, version);
  if (hasWarnings(findings) && !input.accept_warnings) {
    const message = `${report.file_name} has warnings. Fix them, or accept them to publish it.`;
    throw new ApiError('has_warnings', message, { findings });
  }
  return insertRelease(services.db, scriptId, version, draft);
}
