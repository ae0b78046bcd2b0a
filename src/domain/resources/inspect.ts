import { truncate } from '../text/truncate.ts';
import { checkFileContents, noCode } from './checks/file-contents.ts';
import { checkNamedFiles, type ResourceFolder } from './checks/named-files.ts';
import { checkLeftovers, checkNames } from './checks/packaging.ts';
import {
  type Contents,
  type ListedFile,
  readingLimits,
  Refusal,
  takeWithin,
  uploadLimits,
} from './contents.ts';
import { error, info, summarise, warning } from './findings.ts';
import type { GlobBudget } from './glob.ts';
import type { Finding, Inspection, Resource } from './inspection.ts';
import { findManifests, withoutSuffix } from './layout.ts';
import { emptyManifest, type Manifest } from './manifest/manifest.ts';
import { readCfxManifest } from './manifest/read-cfx-manifest.ts';
import { readMtaMeta } from './manifest/read-mta-meta.ts';
import { baseName, folderOf, foldersAbove, inFolder, tidyPath } from './paths.ts';
import { planSqlImports } from './sql-files.ts';
import { byteText, printable } from './text.ts';

const MAX_LIST_LENGTH = 200;

const withoutResources = (findings: Finding[]): Inspection => ({
  inspected: false,
  resources: [],
  findings: summarise(findings),
  sql_files: [],
});

const soldAsItIs = (reason: string): Finding =>
  info('not_inspected', `${reason}, so it is sold as it is, without inspection.`);

export const notInspected = (reason: string): Inspection => withoutResources([soldAsItIs(reason)]);

export const refused = ({ code, message }: Refusal): Inspection =>
  withoutResources([error(code, message)]);

const nameOf = (manifestPath: string, contents: Contents): string =>
  baseName(folderOf(manifestPath)) || contents.name;

function readManifest(path: string, bytes: Uint8Array | undefined, name: string): Manifest | null {
  if (!bytes) {
    return emptyManifest([warning('manifest_too_large', `${path} is too large to read.`, path)]);
  }
  return /\.xml$/i.test(path)
    ? readMtaMeta(byteText(bytes), path)
    : readCfxManifest(byteText(bytes), path, withoutSuffix(name));
}

async function readFolders(contents: Contents, manifests: ListedFile[]): Promise<ResourceFolder[]> {
  const { manifestBytes, allManifestBytes } = readingLimits;
  const affordable = takeWithin(manifests, manifestBytes, allManifestBytes);
  const read = await contents.read(affordable.map(({ path }) => path));
  const folders = new Map<string, ResourceFolder>();
  for (const { path } of manifests) {
    const manifest = readManifest(path, read.get(path), nameOf(path, contents));
    if (manifest) folders.set(folderOf(path), { manifestPath: path, manifest, paths: [] });
  }
  for (const { path } of contents.files) {
    const owner = [...foldersAbove(path)].find((folder) => folders.has(folder));
    if (owner !== undefined) folders.get(owner)?.paths.push(path.slice(inFolder(owner, '').length));
  }
  return [...folders.values()];
}

function toResource({ manifest, manifestPath }: ResourceFolder, contents: Contents): Resource {
  const tidy = (text: string): string => truncate(printable(text), 100);
  const tidyAll = (list: string[]): string[] => list.slice(0, MAX_LIST_LENGTH).map(tidy);
  return {
    name: printable(nameOf(manifestPath, contents)),
    version: manifest.version === null ? null : tidy(manifest.version),
    games: tidyAll(manifest.games),
    dependencies: tidyAll(manifest.dependencies),
    provides: tidyAll(manifest.provides),
    constraints: tidyAll(manifest.constraints),
    path: printable(folderOf(manifestPath)),
  };
}

async function checkFolders(contents: Contents, folders: ResourceFolder[]): Promise<Finding[]> {
  const budget: GlobBudget = { steps: readingLimits.globSteps };
  const known = folders.flatMap(({ manifest, manifestPath }) => [
    withoutSuffix(nameOf(manifestPath, contents)),
    ...manifest.dependencies,
    ...manifest.provides,
  ]);
  const code = { ...noCode(), known };
  const findings = folders.flatMap((folder) => {
    const { manifest, manifestPath, paths } = folder;
    const whole = (path: string): string => inFolder(folderOf(manifestPath), path);
    const named = checkNamedFiles(folder, budget);
    for (const path of named.loaded) code.loaded.add(path);
    for (const page of manifest.pages) code.pages.add(whole(tidyPath(page)));
    for (const path of paths.map(whole)) {
      if (!/\.lua$/i.test(path) || path === manifestPath) continue;
      code.dialects.set(path, manifest.games.includes('mta') ? 'mta' : 'cfx');
    }
    return [...manifest.findings, ...named.findings];
  });
  if (budget.steps < 0) {
    findings.push(info('partly_checked', 'To keep this quick, some globs were not checked.'));
  }
  return [...findings, ...(await checkFileContents(contents, code))];
}

/** Finds the resources in an upload and checks them. Throws a Refusal for one that cannot be sold. */
export async function inspect(unordered: Contents): Promise<Inspection> {
  const files = unordered.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const contents = { ...unordered, files };
  if (files.length === 0) throw new Refusal('empty_upload', 'There are no files in it.');
  const { manifests, unreachable } = findManifests(files);
  if (manifests.length > uploadLimits.resources) {
    const message = `There are more than ${uploadLimits.resources} resources, which is the limit.`;
    throw new Refusal('too_many_entries', message);
  }

  const folders = await readFolders(contents, manifests);
  if (folders.length === 0) {
    const reason = 'It has no fxmanifest.lua, __resource.lua or meta.xml';
    const secrets = await checkFileContents(contents, noCode());
    return withoutResources([soldAsItIs(reason), ...checkLeftovers(files), ...secrets]);
  }

  const resources = folders.map((folder) => toResource(folder, contents));
  const sql = planSqlImports(files, resources);
  const findings = [
    ...sql.findings,
    ...checkNames(resources),
    ...checkLeftovers(files),
    ...(await checkFolders(contents, folders)),
    ...unreachable.map(({ path }) =>
      info(
        'manifest_unreachable',
        `${path} is not counted as a resource: a server looks only into [bracketed] folders.`,
        path,
      ),
    ),
  ];
  return {
    inspected: true,
    resources,
    findings: summarise(findings),
    sql_files: sql.paths,
  };
}
