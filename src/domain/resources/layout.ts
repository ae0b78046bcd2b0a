import type { ListedFile } from './contents.ts';
import { baseName, folderOf, foldersAbove, isTooling } from './paths.ts';

/** Where a folder has several, the first wins. */
const MANIFESTS = ['fxmanifest.lua', '__resource.lua', 'meta.xml'];

const rankOf = (path: string): number => MANIFESTS.indexOf(baseName(path).toLowerCase());

const isCategory = (name: string): boolean => name.startsWith('[') && name.endsWith(']');

/** How many folders above it a server would not look into. */
function plainDepth(manifest: ListedFile): number {
  const above = manifest.path.split('/').slice(0, -2);
  return above.filter((name) => !isCategory(name)).length;
}

export interface Layout {
  /** One for each resource. */
  manifests: ListedFile[];
  /** Manifests in plain folders beside the resources, which a server would not find. */
  unreachable: ListedFile[];
}

/**
 * Finds resources as a server does, by descending into [categories] only. Plain folders that wrap
 * the whole pack are looked through, since a buyer unpacks from inside them.
 */
export function findManifests(files: ListedFile[]): Layout {
  const byFolder = new Map<string, ListedFile>();
  for (const file of files) {
    if (rankOf(file.path) === -1 || isTooling(file.path)) continue;
    const rival = byFolder.get(folderOf(file.path));
    if (!rival || rankOf(file.path) < rankOf(rival.path)) byFolder.set(folderOf(file.path), file);
  }
  const categories = [...byFolder.keys()].filter((folder) => isCategory(baseName(folder)));
  if (categories.length < byFolder.size) for (const folder of categories) byFolder.delete(folder);

  const outermost = [...byFolder]
    .filter(([folder]) => ![...foldersAbove(folder)].some((above) => byFolder.has(above)))
    .map(([, file]) => file);
  const wrappers = Math.min(...outermost.map(plainDepth));
  return {
    manifests: outermost.filter((file) => plainDepth(file) === wrappers),
    unreachable: outermost.filter((file) => plainDepth(file) > wrappers),
  };
}

const SOURCE_SUFFIX = /(?:-main|-master|[-_ ]v?\d+(?:\.\d+)+(?:[-+][\w.-]+)?)(?: \(\d+\))?$/i;

/** The name before GitHub or a release tool added a branch or a version to it. */
export const withoutSuffix = (name: string): string => name.replace(SOURCE_SUFFIX, '') || name;
