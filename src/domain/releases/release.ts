import * as z from 'zod/mini';
import { timestamp } from '../api/fields.ts';
import { inspection } from '../resources/inspection.ts';
import { installOrder, needs } from '../resources/needs.ts';

/** What anyone may know of one version of a script. */
export const release = z.object({
  id: z.uuid(),
  version: z.string(),
  /** Plain text; may be empty. */
  changelog: z.string(),
  file_size: z.int(),
  sha256: z.string(),
  is_security_fix: z.boolean(),
  withdrawn: z.boolean(),
  /** The one that a download gives by default. After a rollback it is not the newest. */
  is_current: z.boolean(),
  created_at: timestamp,
});

export const adminRelease = z.extend(release, {
  file_name: z.string(),
  needs: z.nullable(needs),
  withdrawn_reason: z.nullable(z.string()),
  inspected: z.boolean(),
  download_count: z.int(),
});

export const releaseHistory = z.object({
  /** Its status may be `archived`. */
  script: z.object({ id: z.string(), name: z.string(), status: z.string() }),
  owner_count: z.int(),
  /** Newest first. */
  releases: z.array(adminRelease),
});

export const archivedScript = z.object({ id: z.string(), name: z.string(), version: z.string() });

/** What an uploaded file holds, and what it suggests for the seller to confirm. */
export const uploadReport = z.object({
  file_name: z.string(),
  sha256: z.string(),
  inspection,
  version: z.nullable(z.string()),
  needs: z.nullable(needs),
  install_order: z.nullable(installOrder),
});

export type Release = z.output<typeof release>;
export type AdminRelease = z.output<typeof adminRelease>;
export type ReleaseHistory = z.output<typeof releaseHistory>;
export type UploadReport = z.output<typeof uploadReport>;
