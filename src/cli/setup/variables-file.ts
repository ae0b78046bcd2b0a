import { spawnSync } from 'node:child_process';
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { readEnvFile } from '#local/store/env-file.ts';
import type { Environment } from '#server/platform/config.ts';

export type Variables = Record<string, string>;

const HEADING = `# The store's variables, written by \`scriptyard setup\`. Import them into Netlify.
# Keep a copy somewhere safe: a backup cannot be restored without STORE_KEY. Never commit this file.
`;
const PLAIN = /^[\w@:/.+-]+$/;
const GIT_SAYS_NOT_IGNORED = 1;

export function withoutBlanks(env: Environment): Variables {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
}

/** The format has no escapes, so this picks the quotes with which the value reads back unchanged. */
export function quote(value: string): string {
  if (PLAIN.test(value)) return value;
  const quoted = ["'", '"', '`']
    .filter((mark) => !value.includes(mark) && !/[\r\n]/.test(value))
    .map((mark) => mark + value + mark)
    .find((text) => parseEnv(`VALUE=${text}`).VALUE === value);
  if (quoted) return quoted;
  throw new Error(
    'A value cannot be saved with a line break, or with all three kinds of quotation marks.',
  );
}

export function readVariables(path: string): Variables {
  return withoutBlanks(readEnvFile(path));
}

/** Outside a repository, or without git, nothing could commit the file. */
export function requireSafePlace(path: string): void {
  const folder = dirname(resolve(path));
  if (!existsSync(folder)) throw new Error(`The folder ${folder} does not exist.`);
  const { status } = spawnSync('git', ['check-ignore', '--quiet', resolve(path)], { cwd: folder });
  if (status === GIT_SAYS_NOT_IGNORED) {
    throw new Error(`Git could commit ${path}, which will hold secrets; add it to .gitignore.`);
  }
}

/** Replaces the file whole, so that a crash cannot lose the key, and for its owner's eyes only. */
export function writeVariables(path: string, variables: Variables): void {
  const lines = Object.entries(withoutBlanks(variables))
    .map(([name, value]) => `${name}=${quote(value)}\n`)
    .sort();
  const draft = `${path}.tmp`;
  rmSync(draft, { force: true });
  writeFileSync(draft, HEADING + lines.join(''), { mode: 0o600, flag: 'wx', flush: true });
  renameSync(draft, path);
}
