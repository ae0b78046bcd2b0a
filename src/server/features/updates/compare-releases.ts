import * as z from 'zod/mini';
import type { Comparison } from '#domain/updates/comparison.ts';
import { compareFiles, type FileChange, needsOwnersCare } from '#domain/updates/file-changes.ts';
import { defaultComparison } from '#domain/updates/standing.ts';
import { ApiError } from '../../platform/api-error.ts';
import { countAttempt, MINUTES } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { diffFiles } from './diff-files.ts';
import { readOwnedReleases } from './standings.ts';

const MAX_LISTED_PATHS = 500;
const MAX_CHANGELOGS = 100;

const releaseFiles = z.object({
  key: z.string(),
  size: z.int(),
  files: z.array(z.object({ path: z.string(), size: z.number(), crc32: z.number() })),
});

type ReleaseFiles = z.output<typeof releaseFiles>;
type Contents = Pick<Comparison, 'files' | 'diffs'>;

function listPaths(changes: FileChange[]): Comparison['files'] {
  const list = (kind: FileChange['change']) => {
    const paths = changes.filter(({ change }) => change === kind).map(({ path }) => path);
    return { count: paths.length, paths: paths.slice(0, MAX_LISTED_PATHS) };
  };
  return { added: list('added'), changed: list('changed'), removed: list('removed') };
}

async function compareContents(
  services: Services,
  before: ReleaseFiles,
  after: ReleaseFiles,
): Promise<Contents> {
  if (before.files.length === 0 || after.files.length === 0) return { files: null, diffs: [] };
  const changes = compareFiles(before.files, after.files);
  const toDiff = changes.filter(({ path }) => needsOwnersCare(path)).slice(0, MAX_LISTED_PATHS);
  const diffs = await diffFiles(services, { before, after }, toDiff);

  // Files that differ only in their line endings.
  const alike = new Set(
    diffs
      .filter(({ change, hunks, not_shown }) => change === 'changed' && !not_shown && !hunks.length)
      .map(({ path }) => path),
  );
  const differs = ({ path }: { path: string }) => !alike.has(path);
  return { files: listPaths(changes.filter(differs)), diffs: diffs.filter(differs) };
}

export async function compareReleases(
  services: Services,
  userId: string,
  scriptId: string,
  chosen: { from?: string | undefined; to?: string | undefined },
): Promise<Comparison> {
  await countAttempt(services, [{ key: `compare ${userId}`, max: 60, seconds: 10 * MINUTES }]);
  const script = await readOwnedReleases(services, userId, scriptId);
  const usual = defaultComparison(script);
  const [from, to] = [chosen.from ?? usual?.from, chosen.to ?? usual?.to].map((wanted) =>
    script.releases.find(({ id }) => id === wanted),
  );
  if (!from || !to) throw new ApiError('not_found', 'Release not found');

  const args = { p_user_id: userId, p_script_id: scriptId };
  const read = (id: string) =>
    services.db.ask('read_release_files', { ...args, p_release_id: id }, releaseFiles);
  const [before, after] = await Promise.all([read(from.id), read(to.id)]);

  // Releases are newest first.
  const [fromIndex, toIndex] = [script.releases.indexOf(from), script.releases.indexOf(to)];
  const between = script.releases.slice(Math.min(fromIndex, toIndex), Math.max(fromIndex, toIndex));
  return {
    from,
    to,
    is_downgrade: toIndex > fromIndex,
    releases: between.slice(0, MAX_CHANGELOGS),
    ...(from.sha256 === to.sha256
      ? { files: listPaths([]), diffs: [] }
      : await compareContents(services, before, after)),
  };
}
