import * as z from 'zod/mini';
import { release } from '../releases/release.ts';

const briefRelease = z.omit(release, { changelog: true });

/** Where an owner stands against one script's releases. */
export const standing = z.object({
  id: z.string(),
  name: z.string(),
  /** Whether the script has a public page. */
  listed: z.boolean(),
  /** Bought from the seller's earlier store. */
  is_imported: z.boolean(),
  /** Null while every release is withdrawn, and until an imported script has a file. */
  current: z.nullable(briefRelease),
  /** The release of the owner's latest download. */
  downloaded: z.nullable(briefRelease),
  lacks_security_fix: z.boolean(),
});

/** Its releases are newest first. */
export const ownedReleases = z.extend(standing, { releases: z.array(release) });

export type Standing = z.output<typeof standing>;
export type OwnedReleases = z.output<typeof ownedReleases>;

/**
 * From the last download to the current release. An owner who has nothing to move from, or is up
 * to date, is shown what the current release brought.
 */
export function defaultComparison(script: OwnedReleases): { from: string; to: string } | null {
  const { current, downloaded, releases } = script;
  if (!current) return null;
  if (downloaded && downloaded.id !== current.id) return { from: downloaded.id, to: current.id };
  const older = releases.slice(releases.findIndex(({ id }) => id === current.id) + 1);
  const previous = older.find(({ withdrawn }) => !withdrawn) ?? current;
  return { from: previous.id, to: current.id };
}
