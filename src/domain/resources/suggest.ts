import type { Finding, Inspection, Resource } from './inspection.ts';
import { type InstallOrder, MAX_NEEDS, type Needs } from './needs.ts';
import { frameworks, games } from './platforms.ts';

const fold = (name: string): string => name.toLowerCase();

/** Keeps the first spelling of each name. */
export function onceEach(names: string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => !seen.has(fold(name)) && seen.add(fold(name)));
}

/** Who answers to each name. A resource's own name beats another's `provide`. */
function suppliersOf(resources: Resource[]): Map<string, Resource> {
  return new Map([
    ...resources.flatMap((each) => each.provides.map((name) => [fold(name), each] as const)),
    ...resources.map((each) => [fold(each.name), each] as const),
  ]);
}

/** Those that name a game decide, since a pack often bundles a library that runs on any. */
function gamesOf(resources: Resource[]): Needs['games'] {
  const named = resources
    .filter((each) => !each.games.includes('common'))
    .map((each) => games.filter((game) => each.games.includes(game)))
    .filter((list) => list.length > 0);
  if (named.length === 0) {
    return resources.some((each) => each.games.includes('common')) ? ['gta5', 'rdr3'] : [];
  }
  const shared = games.filter((game) => named.every((list) => list.includes(game)));
  return shared.length > 0 ? shared : games.filter((game) => named.flat().includes(game));
}

/** Keeps only the highest of several minimum server builds. */
function strictest(constraints: string[]): string[] {
  const buildOf = (constraint: string): number => Number(/^\/server:(\d+)$/.exec(constraint)?.[1]);
  const highest = constraints.reduce((most, each) => Math.max(most, buildOf(each) || 0), 0);
  return onceEach(constraints.filter((each) => !(buildOf(each) < highest)));
}

/** What the form starts with. Several frameworks' cores are read as a choice between them. */
export function suggestNeeds({ resources }: Inspection): Needs {
  const suppliers = suppliersOf(resources);
  const outside = onceEach(resources.flatMap((each) => each.dependencies)).filter(
    (name) => !suppliers.has(fold(name)),
  );
  // Escrow adds `/assetpacks`, which every current server meets.
  const constraints = resources
    .flatMap((each) => each.constraints)
    .filter((each) => !each.startsWith('/assetpacks'));
  return {
    games: gamesOf(resources),
    frameworks: frameworks.filter((core) => outside.map(fold).includes(fold(core))),
    resources: outside
      .filter((name) => !frameworks.map(fold).includes(fold(name)))
      .slice(0, MAX_NEEDS),
    constraints: strictest(constraints).slice(0, MAX_NEEDS),
  };
}

/** Each resource after those that it depends on. A cycle is cut where it closes. */
export function inDependencyOrder(resources: Resource[]): Resource[] {
  const suppliers = suppliersOf(resources);
  const visited = new Set<Resource>();
  const ordered: Resource[] = [];
  function visit(resource: Resource | undefined): void {
    if (!resource || visited.has(resource)) return;
    visited.add(resource);
    for (const name of resource.dependencies) visit(suppliers.get(fold(name)));
    ordered.push(resource);
  }
  resources.forEach(visit);
  return ordered;
}

export function installOrderOf({ resources, sql_files }: Inspection): InstallOrder {
  return { resources: onceEach(inDependencyOrder(resources).map(({ name }) => name)), sql_files };
}

const withoutV = (version: string): string => version.trim().replace(/^v\.? ?(?=\d)/i, '');

/** The same for `v2.0`, `2.0.0` and `2.0.0+5`; null for `main`, a placeholder or prose. */
function comparable(version: string | null): string | null {
  const match = /^(\d+(?:\.\d+){0,5})([- ]?[a-z][\w. -]*|-\d[\w.-]*)?(?:\+[\w.-]+)?$/i.exec(
    withoutV(version ?? ''),
  );
  if (!match?.[1]) return null;
  const numbers = match[1].split('.').map(Number);
  while (numbers.at(-1) === 0) numbers.pop();
  const label = fold(match[2] ?? '').replace(/[-. ]/g, '');
  return numbers.length === 0 ? null : `${numbers.join('.')}-${label}`;
}

/** The resource whose version is the upload's. What others depend on is a bundled library. */
function versionBearer(resources: Resource[]): Resource | undefined {
  const suppliers = suppliersOf(resources);
  const libraries = new Set(
    resources.flatMap((each) => each.dependencies.map((name) => suppliers.get(fold(name)))),
  );
  const main = resources.filter((each) => !libraries.has(each));
  const versioned = (main.length > 0 ? main : resources).filter((each) => comparable(each.version));
  const agreed = new Set(versioned.map((each) => comparable(each.version))).size === 1;
  return agreed ? versioned[0] : undefined;
}

/** Null when no manifest has a real version, or when a pack's main resources disagree. */
export function suggestedVersion({ resources }: Inspection): string | null {
  const version = versionBearer(resources)?.version;
  return version ? withoutV(version) : null;
}

export function versionFindings({ resources }: Inspection, formVersion: string): Finding[] {
  const bearer = versionBearer(resources);

  if (!bearer?.version || formVersion.trim() === '') return [];
  if (comparable(bearer.version) === comparable(formVersion)) return [];
  const message = `The manifest of ${bearer.name} says version ${bearer.version}, but this release is ${formVersion.trim()}. Update checks read the manifest.`;
  return [{ level: 'warning', code: 'version_mismatch', message }];
}
