export interface ListedFile {
  path: string;
  size: number;
  crc32: number;
}

export interface FileChange {
  /** As the release that is moved to would name it. */
  path: string;
  change: 'added' | 'changed' | 'removed';
  before?: ListedFile | undefined;
  after?: ListedFile | undefined;
}

const ALWAYS_SHOWN = /\.(sql|cfg|ini)$/i;
const TEXT_FORMAT = /\.(lua|json|js|xml|ya?ml|toml)$/i;
const CONFIG_NAME = /(config|cfg|settings)[^/]*$/i;
/** The whole name, so that a resource such as `esx_settings` is not one. */
const CONFIG_FOLDER = /(^|\/)(configs?|configuration|cfg|settings)\//i;
/** These configure the author's tools, not the buyer's server. */
const TOOLING =
  /(^|\/)(node_modules|\.[^/]+)\/|(vite|webpack|tailwind|postcss|eslint)\.config\.|\b[jt]sconfig\./i;

/** Whether it is a config or SQL file, which an owner must merge or import by hand. */
export function needsOwnersCare(path: string): boolean {
  if (TOOLING.test(path)) return false;
  if (ALWAYS_SHOWN.test(path)) return true;
  return TEXT_FORMAT.test(path) && (CONFIG_NAME.test(path) || CONFIG_FOLDER.test(path));
}

/** No folder at all, and the top folder if there is only one. */
function possibleRoots(files: ListedFile[]): string[] {
  const folders = new Set(files.flatMap(({ path }) => /^[^/]+\//.exec(path)?.[0] ?? []));
  return folders.size === 1 ? ['', ...folders] : [''];
}

/** Names the old files as the new release would, by the renaming that matches the most. */
function alignPaths(before: ListedFile[], after: ListedFile[]): Map<string, ListedFile> {
  const renamings = possibleRoots(before).flatMap((oldRoot) =>
    possibleRoots(after).map((newRoot) => {
      const rename = (path: string) =>
        path.startsWith(oldRoot) ? newRoot + path.slice(oldRoot.length) : path;
      return new Map(before.map((file) => [rename(file.path), file]));
    }),
  );
  // A renaming that gives two files one name would hide one of them.
  const score = (old: Map<string, ListedFile>) =>
    old.size < before.length ? -1 : after.filter(({ path }) => old.has(path)).length;
  return renamings.reduce((best, other) => (score(other) > score(best) ? other : best));
}

/** In order of path. A top folder that was renamed, added or dropped is no change. */
export function compareFiles(before: ListedFile[], after: ListedFile[]): FileChange[] {
  const oldFiles = alignPaths(before, after);
  const newFiles = new Map(after.map((file) => [file.path, file]));
  const paths = [...new Set([...oldFiles.keys(), ...newFiles.keys()])].toSorted();

  return paths.flatMap((path): FileChange[] => {
    const [old, next] = [oldFiles.get(path), newFiles.get(path)];
    if (!old) return [{ path, change: 'added', after: next }];
    if (!next) return [{ path, change: 'removed', before: old }];
    const isSame = old.size === next.size && old.crc32 === next.crc32;
    return isSame ? [] : [{ path, change: 'changed', before: old, after: next }];
  });
}
