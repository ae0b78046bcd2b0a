import { info, warning } from '../findings.ts';
import { expandGlob, type GlobBudget } from '../glob.ts';
import type { Finding } from '../inspection.ts';
import type { Manifest, NamedFile } from '../manifest/manifest.ts';
import { baseName, escapes, folderOf, inFolder, tidyPath } from '../paths.ts';

export interface ResourceFolder {
  manifestPath: string;
  manifest: Manifest;
  /** Its files, from its own folder. */
  paths: string[];
}

export interface NamedFiles {
  findings: Finding[];
  /** The files that the manifest names, from the upload's root. */
  loaded: string[];
}

const URL_START = /^(?:[a-z]+:\/\/|@)/i;
const DEVELOPMENT_SERVER = /^https?:\/\/(?:localhost|127\.0\.0\.1)(?:[:/]|$)/i;
const BUILD_FOLDER = /(?:^|\/)(?:dist|build)\//;

/** macOS stores accents apart from their letters, and Windows ignores case. */
const fold = (path: string): string => path.normalize().toLowerCase();

/** Checks that what a manifest names is in its folder. */
export function checkNamedFiles(folder: ResourceFolder, budget: GlobBudget): NamedFiles {
  const { manifest, manifestPath, paths } = folder;
  const actual = new Map(paths.map((path) => [fold(path), path]));
  const exact = new Set(paths.map((path) => path.normalize()));
  const folded = [...actual.keys()];
  const folders = new Set(folded.map(folderOf));
  const whole = (path: string): string => inFolder(folderOf(manifestPath), path);

  const findings: Finding[] = [];
  const loaded = new Set<string>();
  /** The key that loads each script; null for one that several do. */
  const scripts = new Map<string, string | null>();
  const absent = new Map<string, NamedFile>();

  for (const named of manifest.files) {
    const pattern = tidyPath(named.pattern);
    if (URL_START.test(named.pattern) || escapes(pattern) || folders.has(fold(pattern))) continue;
    const isGlob = pattern.includes('*');
    const found = isGlob
      ? expandGlob(fold(pattern), folded, budget)
      : [fold(pattern)].filter((path) => actual.has(path));
    if (found?.length === 0) absent.set(pattern, named);
    for (const path of named.isScript ? (found ?? []) : []) {
      scripts.set(path, scripts.has(path) && scripts.get(path) !== named.key ? null : named.key);
    }
    for (const path of found ?? []) loaded.add(actual.get(path) ?? path);

    const spelling = actual.get(fold(pattern));
    if (spelling !== undefined && !exact.has(pattern.normalize())) {
      const message = `${manifestPath} names ${pattern}, but the file is ${spelling}. A Linux server will not find it.`;
      findings.push(warning('file_case', message, whole(spelling)));
    }
  }

  function checkPage(address: string): Finding | undefined {
    if (DEVELOPMENT_SERVER.test(address)) {
      const message = `${manifestPath} loads its UI from a development server on localhost. Build the UI, and name the built page.`;
      return warning('ui_not_built', message, manifestPath);
    }
    if (URL_START.test(address) || manifest.builtByServer) return undefined;
    const page = tidyPath(address.split(/[?#]/)[0] ?? '');
    const file = actual.get(fold(page));
    const isAsset = (path: string): boolean => path.startsWith(`${folderOf(page)}/`);
    const lacksBundle =
      BUILD_FOLDER.test(page) &&
      [...absent.keys()].some((pattern) => isAsset(pattern) && pattern.endsWith('.js')) &&
      !paths.some((path) => isAsset(path) && path.endsWith('.js'));
    if (file !== undefined && !lacksBundle) {
      if (loaded.has(file) || manifest.hasUnknownFiles || budget.steps < 0) return undefined;
      const message = `${manifestPath} does not list its page ${page} under files, so players will not receive it.`;
      return warning('ui_not_listed', message, whole(page));
    }
    // One cause gets one warning: the page's assets are missing for the same reason.
    for (const pattern of absent.keys()) {
      if (pattern === page || isAsset(pattern)) absent.delete(pattern);
    }
    const hasSource = BUILD_FOLDER.test(page) || folded.some((p) => baseName(p) === 'package.json');
    const advice = hasSource ? 'Build the UI before you zip it.' : 'Build it, or add the file.';
    const fault = file === undefined ? 'is missing' : 'has none of its scripts';
    return warning('ui_not_built', `The UI page ${whole(page)} ${fault}. ${advice}`, whole(page));
  }
  findings.push(...manifest.pages.flatMap((page) => checkPage(page) ?? []));

  const sidesWithCode = new Set(scripts.values());
  for (const [pattern, { key, isScript }] of absent) {
    if (manifest.builtByServer && BUILD_FOLDER.test(pattern)) continue;
    if (!pattern.includes('*')) {
      const message = `${manifestPath} names ${pattern}, which is missing.`;
      findings.push(warning('missing_file', message, whole(pattern)));
    } else {
      // An empty glob is usually room for the buyer's own files, unless it was a side's code.
      const message = `${manifestPath} names ${pattern}, which matches no file.`;
      const hasCode = key === 'shared_script' ? scripts.size > 0 : sidesWithCode.has(key);
      findings.push(
        isScript && !hasCode
          ? warning('missing_file', message, manifestPath)
          : info('empty_glob', message, manifestPath),
      );
    }
  }
  return { findings, loaded: [...loaded].map(whole) };
}
