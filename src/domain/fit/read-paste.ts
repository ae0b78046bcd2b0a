import type { Game } from '../resources/platforms.ts';
import { readBuild } from './game-builds.ts';
import { gameOfNames, wellKnownResources } from './known-resources.ts';
import { commandsOf, isConfigCommand, readConfig } from './read-config.ts';
import { wordsOfListLine } from './read-list.ts';
import { isCategory, isResourceName, MAX_NAMES, type Server } from './server.ts';

export const MAX_PASTE_LENGTH = 200_000;
const REDM_BUILDS = { first: 1311, last: 1603 };

export interface Reading {
  server: Server;
  /** Words of a list that may be resources, or passwords. Only the shopper can have them kept. */
  unrecognised: string[];
}

/** The lines of an `mtaserver.conf`, as the commands that would do the same. */
function mtaCommands(text: string): string[][] {
  const tags = text.replace(/<!--[^]*?(-->|$)/g, '').match(/<resource\s[^<>]*/g) ?? [];
  return tags.map((tag) => ['start', /\ssrc\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? '']);
}

/** A manifest's `provide 'a'` or `provides { 'a', 'b' }`, as one command for each name. */
function provideCommands(line: string): string[][] {
  if (!/^\s*provides?\s*[({'"]/.test(line)) return [];
  return [...line.matchAll(/["']([\w.-]+)["']/g)].map(([, name = '']) => ['provide', name]);
}

function impliedGame(config: Omit<Server, 'serverBuild'>, commands: string[][]): Game | null {
  const { resources, categories, gameBuild, runsOtherFiles } = config;
  if (gameBuild !== null) {
    return gameBuild >= REDM_BUILDS.first && gameBuild <= REDM_BUILDS.last ? 'rdr3' : 'gta5';
  }
  // A server runs GTA V unless it is told otherwise, but an excerpt may leave that line out.
  const isWhole = !runsOtherFiles && commands.some(([verb]) => verb === 'endpoint_add_tcp');
  return gameOfNames([...resources, ...categories]) ?? (isWhole ? 'gta5' : null);
}

function readCfx(text: string, known: ReadonlySet<string>): Reading {
  const lines = text.split(/[\r\n]+/).map((line) => ({ line, commands: commandsOf(line) }));
  const isConfig = lines.some(({ commands }) => commands.some(isConfigCommand));
  const unrecognised = new Set<string>();

  const commands = lines.flatMap(({ line, commands }) => {
    const provided = provideCommands(line);
    if (provided.length > 0) return provided;
    if (commands.some((words) => isConfigCommand(words) || words[0] === 'provide')) return commands;
    // Among commands, several words are a command that we do not know, and no list.
    if (isConfig && commands.flat().length > 1 && !/^\s*[\w.-]+,/.test(line)) return [];

    // By its shape, `hunter2` is as good a name as `oxmysql`. So a bare word must be a known one.
    return wordsOfListLine(line).flatMap((word) => {
      if (known.has(word) || isCategory(word)) return [['start', word]];
      if (!isConfig) unrecognised.add(word);
      return [];
    });
  });

  const config = readConfig(commands);
  const server = {
    ...config,
    game: config.game ?? impliedGame(config, commands),
    serverBuild: readBuild(/fxserver\S{0,20} (?:server )?v1\.0\.0\.(\d+)/.exec(text)?.[1] ?? ''),
  };
  return { server, unrecognised: [...unrecognised] };
}

/**
 * Reads a `server.cfg`, an `mtaserver.conf`, a list of names or a folder listing.
 * `neededHere` holds the resources that this store's scripts depend on.
 */
export function readPaste(
  paste: string,
  neededHere: readonly string[] = [],
): Reading | { problem: string } {
  if (paste.length > MAX_PASTE_LENGTH) {
    const limit = MAX_PASTE_LENGTH.toLocaleString('en-US');
    return {
      problem: `That is over ${limit} characters. Paste only the lines that start resources.`,
    };
  }

  const text = paste.toLowerCase().replaceAll('\uFEFF', '');
  const known = [...wellKnownResources, ...neededHere.map((name) => name.toLowerCase())];
  const reading: Reading = /^[ \t]*<(config>|resource\s)/m.test(text)
    ? {
        server: { ...readConfig(mtaCommands(text)), game: 'mta', serverBuild: null },
        unrecognised: [],
      }
    : readCfx(text, new Set(known.filter(isResourceName)));

  const { resources, categories, stopped, runsOtherFiles } = reading.server;
  const count = resources.length + categories.length + reading.unrecognised.length;
  if (count + stopped.length > MAX_NAMES) {
    return { problem: `That names more than ${MAX_NAMES.toLocaleString('en-US')} resources.` };
  }
  if (count === 0 && !runsOtherFiles) {
    return {
      problem: 'No resources found. Paste lines such as "ensure ox_lib", or a list of names.',
    };
  }
  return reading;
}
