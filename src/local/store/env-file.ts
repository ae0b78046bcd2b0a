import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseEnv } from 'node:util';
import { StartError } from './start-error.ts';

/** Where `scriptyard setup` writes the live store's variables. */
export const DEPLOYED_VARIABLES_FILE = '.env.netlify';

const ASSIGNMENT = /^(?:export\s+)?[A-Za-z_]\w*\s*=\s*(?<value>.*)$/;

/** Never quotes the line, which may hold a secret. */
function problemWith(line: string): string | undefined {
  if (line === '' || line.startsWith('#')) return undefined;
  const value = ASSIGNMENT.exec(line)?.groups?.value;
  if (value === undefined) return 'is not a setting; write it as NAME=value or start it with #';
  const quote = /^["'`]/.exec(value)?.[0];
  if (quote && !value.includes(quote, 1)) return 'has an open quote; close it on the same line';
  return undefined;
}

function readText(path: string): string {
  try {
    // TextDecoder drops a byte-order mark.
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    throw new StartError(`${basename(path)} cannot be read; save it as a UTF-8 text file.`, {
      cause,
    });
  }
}

/** Node's parser skips what it does not understand, so each line is checked first. */
export function readEnvFile(path: string): NodeJS.Dict<string> {
  if (!existsSync(path)) return {};
  const lines = readText(path)
    .split(/\r?\n/)
    .map((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    const problem = problemWith(line);
    if (problem) throw new StartError(`Line ${index + 1} of ${basename(path)} ${problem}.`);
  }
  return parseEnv(lines.join('\n'));
}
