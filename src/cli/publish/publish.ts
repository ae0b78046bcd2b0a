import * as z from 'zod/mini';
import { findingsFor, hasErrors, hasWarnings } from '#domain/releases/findings.ts';
import { releaseInput, type ReleaseInput } from '#domain/releases/release-input.ts';
import type { Finding } from '#domain/resources/inspection.ts';
import { suggestedVersion } from '#domain/resources/suggest.ts';
import { PublishError } from './publish-error.ts';
import type { ReleaseFile } from './release-file.ts';
import type { StoreClient } from './store-client.ts';

type Details = Omit<ReleaseInput, 'upload'>;

export interface Outcome {
  status: 'published' | 'unchanged' | 'ready';
  version: string;
  sha256: string;
  findings: Finding[];
}

/** The store's own rules, applied before any bytes travel. */
function checkDetails(given: Details, { inspection }: ReleaseFile): Details & { version: string } {
  const parsed = z.omit(releaseInput, { upload: true }).safeParse(given);
  if (!parsed.success)
    throw new PublishError('usage', parsed.error.issues.map(({ message }) => message).join('. '));
  const version = parsed.data.version ?? suggestedVersion(inspection);
  if (version === null) {
    throw new PublishError('usage', 'No manifest gives a usable version. Name one with --version.');
  }
  return { ...parsed.data, version };
}

/** Whether these bytes are already out under this version. Refuses a version that is spent. */
async function isReleased(store: StoreClient, version: string, sha256: string): Promise<boolean> {
  const existing = (await store.listReleases()).find((release) => release.version === version);
  if (!existing) return false;
  if (existing.sha256 === sha256 && !existing.withdrawn) return true;
  const fate = existing.withdrawn ? 'was withdrawn' : 'has been released with other contents';
  throw new PublishError(
    'name_taken',
    `Version ${version} ${fate}. Give this release a new version.`,
  );
}

export async function publish(
  store: StoreClient,
  prepared: ReleaseFile,
  { dryRun, ...given }: Details & { dryRun: boolean },
): Promise<Outcome> {
  const { file, sha256, inspection } = prepared;
  if (hasErrors(inspection.findings)) {
    throw new PublishError(
      'invalid_input',
      `${file.name} cannot be published.`,
      inspection.findings,
    );
  }
  const details = checkDetails(given, prepared);
  const { version } = details;
  const findings = findingsFor(inspection, version);
  const outcome = (status: Outcome['status']): Outcome => ({ status, version, sha256, findings });

  if (await isReleased(store, version, sha256)) return outcome('unchanged');
  if (hasWarnings(findings) && !details.accept_warnings) {
    throw new PublishError(
      'has_warnings',
      'Fix the warnings, or pass --accept-warnings.',
      findings,
    );
  }
  if (dryRun) return outcome('ready');

  try {
    await store.publish({ ...details, upload: await store.upload(file) });
    return outcome('published');
  } catch (error) {
    // Another run of the same job may have got there first.
    const lostRace = error instanceof PublishError && error.code === 'name_taken';
    if (lostRace && (await isReleased(store, version, sha256))) return outcome('unchanged');
    throw error;
  }
}
