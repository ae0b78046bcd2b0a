/** Forward slashes, and no empty or `.` parts. */
export function tidyPath(path: string): string {
  return path
    .split(/[\\/]/)
    .filter((part) => part !== '' && part !== '.')
    .join('/');
}

/** Whether unpacking it could write outside the chosen folder. Windows reads `.. ` as `..`. */
export function escapes(path: string): boolean {
  return /^(?:[\\/]|[a-z]:)|(?:^|[\\/])\.\. *(?:[\\/]|$)|\0/i.test(path);
}

/** What macOS and Windows add unasked. */
export function isJunk(path: string): boolean {
  return /(?:^|\/)(?:__MACOSX(?:\/|$)|\._[^/]*$|\.DS_Store$|Thumbs\.db$)/.test(path);
}

/** Inside a dot-folder or node_modules, where nothing is the seller's own resource. */
export function isTooling(path: string): boolean {
  return /(?:^|\/)(?:\.[^/]*|node_modules)\//.test(path);
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const inFolder = (folder: string, path: string): string =>
  folder === '' ? path : `${folder}/${path}`;

/** The folders that hold a path, from the nearest to the root, which is `''`. */
export function* foldersAbove(path: string): Generator<string> {
  for (let folder = path; folder !== '';) {
    folder = folderOf(folder);
    yield folder;
  }
}
