import { type Game, games } from '../resources/platforms.ts';

export const MAX_NAMES = 2000;
const STORAGE_VERSION = 1;

/** All that is kept of a shopper's server. Names are in lower case, and null is "not stated". */
export interface Server {
  resources: string[];
  /** Stopped by name, so known to be absent even when a category holds them. */
  stopped: string[];
  /** Folders such as `[core]`, whose contents the paste does not show. */
  categories: string[];
  runsOtherFiles: boolean;
  game: Game | null;
  gameBuild: number | null;
  serverBuild: number | null;
  oneSync: boolean | null;
}

/** A key's prefix, or a long unbroken run with a digit in it. */
function looksLikeKey(word: string): boolean {
  const runs = word.match(/[a-z\d]{20,}/gi) ?? [];
  return /^(cfxk|[sr]k_live|[sr]k_test|ghp)_/i.test(word) || runs.some((run) => /\d/.test(run));
}

export function isResourceName(word: string): boolean {
  return /^\w[\w.-]{0,99}$/.test(word) && !looksLikeKey(word);
}

export function isCategory(word: string): boolean {
  return /^\[[^[\]\p{C}]{1,60}\]$/u.test(word) && !looksLikeKey(word.slice(1));
}

export function isBuild(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value > 0 && value < 1_000_000;
}

export function serialiseServer(server: Server): string {
  return JSON.stringify({ version: STORAGE_VERSION, ...server });
}

const listOf = (isValid: (word: string) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every((word) => typeof word === 'string' && isValid(word));

// Checked without a schema library, which would double what a page loads to show a verdict.
const fieldChecks: Record<keyof Server, (value: unknown) => boolean> = {
  resources: listOf(isResourceName),
  stopped: listOf(isResourceName),
  categories: listOf(isCategory),
  runsOtherFiles: (value) => typeof value === 'boolean',
  game: (value) => value === null || games.some((game) => game === value),
  gameBuild: (value) => value === null || isBuild(value),
  serverBuild: (value) => value === null || isBuild(value),
  oneSync: (value) => value === null || typeof value === 'boolean',
};

/** Anything corrupt, or stored by another version, reads as no server. */
export function parseServer(json: string): Server | null {
  try {
    const { version, ...fields } = JSON.parse(json) as Record<string, unknown>;
    const checks = Object.entries(fieldChecks);
    const isValid =
      version === STORAGE_VERSION &&
      Object.keys(fields).length === checks.length &&
      checks.every(([name, check]) => check(fields[name]));
    return isValid ? (fields as unknown as Server) : null;
  } catch {
    return null;
  }
}
