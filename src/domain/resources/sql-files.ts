import type { ListedFile } from './contents.ts';
import { info } from './findings.ts';
import type { Finding, Resource } from './inspection.ts';
import { baseName, foldersAbove, isTooling } from './paths.ts';
import { type Framework, frameworks } from './platforms.ts';
import { inDependencyOrder } from './suggest.ts';
import { printable } from './text.ts';

const MAX_SQL_FILES = 100;
const UNDOES = /uninstall|rollback|(?:^|[._-])down\.sql$|^drop[._-]/i;
const CREATES = /install|schema|setup|^init/i;
const UPGRADES = /upgrade|update|migrat/i;

/** What a file or folder meant for one framework is called. */
const FRAMEWORK_WORDS: Record<Framework, string[]> = {
  es_extended: ['esx'],
  'qb-core': ['qb', 'qbcore', 'qbus'],
  qbx_core: ['qbx', 'qbox'],
  ox_core: ['ox', 'oxcore'],
  ND_Core: ['nd', 'ndcore'],
  vrp: ['vrp'],
  vorp_core: ['vorp'],
  'rsg-core': ['rsg', 'rsgcore'],
};

interface SqlFile {
  path: string;
  /** Of its resource in the starting order; -1 for the pack's own. */
  position: number;
  stage: number;
  framework: Framework | undefined;
}

function describe(path: string, positions: Map<string, number>): SqlFile {
  const owner = [...foldersAbove(path)].find((folder) => positions.has(folder));
  const inside = path.slice(owner?.length);
  const words = inside.toLowerCase().split(/[^a-z]+/);
  return {
    path,
    position: owner === undefined ? -1 : (positions.get(owner) ?? 0),
    stage: UPGRADES.test(inside) ? 2 : CREATES.test(baseName(path)) ? 0 : 1,
    framework: frameworks.find((core) => FRAMEWORK_WORDS[core].some((w) => words.includes(w))),
  };
}

/** Files of one resource that are for different frameworks, of which a buyer imports one. */
function alternativesAmong(files: SqlFile[]): SqlFile[] {
  const specific = files.filter(({ framework }) => framework);
  return specific.filter((a) =>
    specific.some((b) => a.position === b.position && a.framework !== b.framework),
  );
}

/** The pack's own files first, then each resource's in starting order: schema, others, upgrades. */
export function planSqlImports(
  files: ListedFile[],
  resources: Resource[],
): { paths: string[]; findings: Finding[] } {
  const positions = new Map(inDependencyOrder(resources).map(({ path }, index) => [path, index]));
  const names = new Intl.Collator('en', { numeric: true });
  const ordered = files
    .filter(({ path }) => /\.sql$/i.test(path) && !isTooling(path) && !UNDOES.test(baseName(path)))
    .map(({ path }) => describe(path, positions))
    .sort((a, b) => a.position - b.position || a.stage - b.stage || names.compare(a.path, b.path))
    .slice(0, MAX_SQL_FILES);

  const needed = frameworks.filter((core) => resources.some((r) => r.dependencies.includes(core)));
  const leftOut = alternativesAmong(ordered).filter(
    ({ framework }) => needed.length !== 1 || framework !== needed[0],
  );
  const message = `These SQL files are each for one framework, so they are not in the install order. Tell buyers which to import: ${leftOut.map(({ path }) => path).join(', ')}.`;
  return {
    paths: ordered.filter((file) => !leftOut.includes(file)).map(({ path }) => printable(path)),
    findings: leftOut.length > 0 ? [info('sql_alternatives', message)] : [],
  };
}
