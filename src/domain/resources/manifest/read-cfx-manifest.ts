import { info, warning } from '../findings.ts';
import type { Finding } from '../inspection.ts';
import { type Directives, readDirectives } from '../lua/directives.ts';
import { parseLua } from '../lua/parse-lua.ts';
import { baseName } from '../paths.ts';
import { onceEach } from '../suggest.ts';
import { hasMark } from '../text.ts';
import { emptyManifest, type Manifest, type NamedFile } from './manifest.ts';

const SCRIPT_KEYS = ['shared_script', 'client_script', 'server_script'];
const FILE_KEYS = [...SCRIPT_KEYS, 'file', 'map'];
const PAGE_KEYS = ['ui_page', 'loadscreen'];
const FX_VERSIONS = ['adamant', 'bodacious', 'cerulean'];

function directivesOf(source: string): Directives | { fault: string } {
  const parsed = parseLua(source, 'cfx');
  if ('fault' in parsed) return parsed;
  try {
    return readDirectives(parsed.chunk);
  } catch (error) {
    if (error instanceof RangeError) return { fault: 'it is too intricate to follow' };
    throw error;
  }
}

function valuesOf({ values }: Directives, key: string): string[] {
  return (values.get(key) ?? []).map((value) => value.trim()).filter(Boolean);
}

/** What a server demands of an fxmanifest.lua before it starts the resource. */
function checkRequiredKeys(directives: Directives, games: string[], path: string): Finding[] {
  const lacks = (key: string): boolean =>
    !directives.undetermined.has(key) && valuesOf(directives, key).length === 0;
  const [fxVersion] = valuesOf(directives, 'fx_version');
  const faults = [
    lacks('fx_version') && "has no fx_version. Add fx_version 'cerulean'.",
    fxVersion !== undefined &&
      !FX_VERSIONS.includes(fxVersion) &&
      `has an unknown fx_version. Use one of ${FX_VERSIONS.join(', ')}.`,
    lacks('game') && "names no game. Add game 'gta5' or game 'rdr3'.",
    games.includes('rdr3') && lacks('rdr3_warning') && 'has no rdr3_warning, which RedM requires.',
  ];
  return faults
    .filter((fault) => fault !== false)
    .map((fault) => warning('manifest_incomplete', `${path} ${fault}`, path));
}

/** Sorts entries into the resource's own files and the resources that `@other/…` loads from. */
function namedFilesOf(directives: Directives, name: string): { own: NamedFile[]; from: string[] } {
  const own: NamedFile[] = [];
  const from: string[] = [];
  for (const key of FILE_KEYS) {
    for (const entry of valuesOf(directives, key)) {
      const [, owner, pattern = entry] = /^@([^\\/]+)[\\/](.*)/.exec(entry) ?? [];
      if (owner && owner.toLowerCase() !== name.toLowerCase()) from.push(owner);
      else own.push({ pattern, key, isScript: SCRIPT_KEYS.includes(key) });
    }
  }
  return { own, from: onceEach(from) };
}

/** A page may be given as the URL under which the game serves the resource's own files. */
function ownPath(page: string, name: string): string {
  const prefixes = [`nui://${name}/`, `https://cfx-nui-${name}/`];
  const prefix = prefixes.find((each) => page.toLowerCase().startsWith(each.toLowerCase()));
  return page.slice(prefix?.length);
}

/** Reads an fxmanifest.lua or __resource.lua, given with one character for each byte. */
export function readCfxManifest(source: string, path: string, resourceName: string): Manifest {
  const legacy = baseName(path).toLowerCase() === '__resource.lua';
  const findings: Finding[] = [];
  if (hasMark(source)) {
    const message = `${path} starts with a byte-order mark, which Lua refuses. Save it as UTF-8 without BOM.`;
    findings.push(warning('manifest_bom', message, path));
  }
  if (legacy) {
    const message = `${path} is the old kind of manifest, for GTA V only. fxmanifest.lua replaces it.`;
    findings.push(info('legacy_manifest', message, path));
  }

  const directives = directivesOf(source);
  if ('fault' in directives) {
    const message = `${path} does not parse: ${directives.fault}.`;
    findings.push(warning('manifest_syntax', message, path));
    return { ...emptyManifest(findings), games: legacy ? ['gta5'] : [] };
  }

  const { undetermined } = directives;
  const all = (key: string): string[] => valuesOf(directives, key);
  const games = legacy ? ['gta5'] : onceEach(all('game').map((game) => game.toLowerCase()));
  const declared = all('dependency').filter((each) => !each.startsWith('/'));
  const { own, from } = namedFilesOf(directives, resourceName);
  const dependencies = onceEach([...declared, ...from]);

  if (!legacy) findings.push(...checkRequiredKeys(directives, games, path));
  if (undetermined.size > 0) {
    const message = `${path} decides these as it runs, so they could not be determined in full: ${[...undetermined].join(', ')}. Check the requirements yourself.`;
    findings.push(info('manifest_undetermined', message, path));
  }
  if (!undetermined.has('dependency')) {
    for (const name of dependencies.slice(onceEach(declared).length)) {
      const message = `${path} loads a file from ${name} without declaring it. Add dependency '${name}', so that it starts first.`;
      findings.push(warning('undeclared_dependency', message, path));
    }
  }

  return {
    version: all('version')[0] ?? null,
    games,
    dependencies,
    provides: onceEach(all('provide')),
    constraints: onceEach(all('dependency').filter((each) => each.startsWith('/'))),
    files: own,
    pages: PAGE_KEYS.flatMap((key) => all(key).slice(0, 1)).map((page) =>
      ownPath(page, resourceName),
    ),
    hasUnknownFiles: undetermined.has('file'),
    builtByServer: all('webpack_config').length > 0,
    findings,
  };
}
