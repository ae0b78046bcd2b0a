import type { Game } from '../resources/platforms.ts';
import { readGameBuild } from './game-builds.ts';
import { isCategory, isResourceName, type Server } from './server.ts';

const TOKEN = /"[^"]*"?|'[^']*'?|#.*|\/\/.*|;|\[[^[\]#;"]{1,60}\]|(?:(?!\/\/)[^\s;#"])+/g;
const SETTERS = ['set', 'setr', 'sets', 'seta'];
const COMMAND =
  /^(ensure|start|restart|stop|exec|set[rsa]?|gamename|onesync(_enabled)?|rcon_password|load_server_icon|(sv|endpoint)_\w+|(add|remove)_(ace|principal))$/;
const SWITCH = new Map([
  ...['on', 'legacy', 'true', '1'].map((word) => [word, true] as const),
  ...['off', 'false', '0'].map((word) => [word, false] as const),
]);
/** It hides resources all the same. */
const UNREADABLE_CATEGORY = '[unnamed]';
const GAMES: Game[] = ['gta5', 'rdr3'];

/** A line's commands, each as its words, without quotes or comments. */
export function commandsOf(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of line.matchAll(TOKEN)) {
    if (token.startsWith('#') || token.startsWith('//')) break;
    if (token === ';') commands.push([]);
    else commands.at(-1)?.push(token.replace(/^["']|["']$/g, ''));
  }
  return commands.filter((words) => words.length > 0);
}

export function isConfigCommand([verb = '', ...rest]: readonly string[]): boolean {
  return rest.length > 0 && COMMAND.test(verb);
}

/** Follows a `server.cfg`, in lower case, from top to bottom. Other commands are passed over. */
export function readConfig(commands: readonly string[][]): Omit<Server, 'serverBuild'> {
  const resources = new Set<string>();
  const stopped = new Set<string>();
  const categories = new Set<string>();
  const settings = new Map<string, string>();
  let runsOtherFiles = false;

  function start(name: string): void {
    if (name.startsWith('[')) {
      categories.add(isCategory(name) ? name : UNREADABLE_CATEGORY);
      stopped.clear();
    } else if (isResourceName(name)) {
      resources.add(name);
      stopped.delete(name);
    }
  }

  function stop(name: string): void {
    categories.delete(name);
    resources.delete(name);
    if (isResourceName(name)) stopped.add(name);
  }

  for (const [verb = '', first = '', second = ''] of commands) {
    if (['ensure', 'start', 'restart', 'provide'].includes(verb)) start(first);
    else if (verb === 'stop') stop(first);
    else if (SETTERS.includes(verb)) settings.set(first, second);
    else if (verb !== 'exec') settings.set(verb, first);
    else {
      runsOtherFiles = true;
      stopped.clear();
    }
  }

  return {
    resources: [...resources],
    stopped: [...stopped],
    categories: [...categories],
    runsOtherFiles,
    game: GAMES.find((game) => game === settings.get('gamename')) ?? null,
    gameBuild: readGameBuild(settings.get('sv_enforcegamebuild') ?? ''),
    oneSync: SWITCH.get(settings.get('onesync') ?? settings.get('onesync_enabled') ?? '') ?? null,
  };
}
