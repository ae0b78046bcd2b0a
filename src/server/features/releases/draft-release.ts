import { carryNeedsOver } from '#domain/releases/carry-needs-over.ts';
import type { ReleaseInput } from '#domain/releases/release-input.ts';
import type { UploadReport } from '#domain/releases/release.ts';
import type { InstallOrder, Needs } from '#domain/resources/needs.ts';
import { ApiError } from '../../platform/api-error.ts';

/** A release as the database takes it, but for its script and version. */
export type ReleaseDraft = {
  upload_id: string;
  changelog: string;
  needs: Needs | null;
  install_order: InstallOrder | null;
  is_security_fix: boolean;
  notify: boolean;
};

/** Fills in what the seller left unsaid, and refuses a file in which an error was found. */
export function draftRelease(
  report: UploadReport,
  input: ReleaseInput,
  currentNeeds: Needs | null,
): ReleaseDraft {
  const { findings } = report.inspection;
  const error = findings.find(({ level }) => level === 'error');
  if (error) throw new ApiError('invalid_input', error.message, { findings });

  return {
    upload_id: input.upload,
    changelog: input.changelog ?? '',
    needs: input.needs === undefined ? carryNeedsOver(currentNeeds, report.needs) : input.needs,
    install_order: report.install_order,
    is_security_fix: input.is_security_fix ?? false,
    notify: input.notify ?? true,
  };
}
