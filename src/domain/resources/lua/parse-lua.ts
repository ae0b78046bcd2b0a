import type { Chunk, Node, Options } from 'luaparse';
import { withoutMark } from '../text.ts';
import { toStandardLua } from './standard-lua.ts';

// Awaited, so that Netlify's bundler does not load it at every cold start.
const { default: luaparse } = await import('luaparse');

/** Cfx runs an extended Lua 5.4, and MTA plain 5.1. */
export type Dialect = 'cfx' | 'mta';

export type ParsedLua = { chunk: Chunk } | { fault: string };

/** Escrowed by Cfx, compiled by luac, or compiled and obfuscated by MTA. */
export function isCompiled(source: string): boolean {
  return ['FXAP', '\x1BLua', '\x1C'].some((signature) => source.startsWith(signature));
}

/** Leaves out the text that the parser quotes, which could be a secret. */
function describe(error: unknown): string {
  if (error instanceof RangeError) return 'it is nested too deeply';
  const match = /^\[(\d+):\d+\] (.*)/.exec(error instanceof Error ? error.message : '');
  if (!match?.[2]) return 'it has an unexpected symbol';
  const reason = match[2].replace(/ near .*/, '').replace(/^(unexpected \S+) .*/, '$1');
  return `${reason} on line ${match[1] ?? ''}`;
}

function toParsable(text: string, dialect: Dialect): string {
  // Lua 5.1 allows `break;`, which luaparse does not.
  return dialect === 'mta' ? text.replace(/\bbreak(\s*);/g, 'break$1') : toStandardLua(text);
}

/** `source` has one character for each byte. */
export function parseLua(
  source: string,
  dialect: Dialect,
  options: Partial<Options> = {},
): ParsedLua {
  const text = withoutMark(source);
  try {
    const chunk = luaparse.parse(toParsable(text, dialect), {
      luaVersion: dialect === 'mta' ? '5.1' : '5.3',
      comments: false,
      encodingMode: 'pseudo-latin1',
      ...options,
    });
    return { chunk };
  } catch (error) {
    return { fault: describe(error) };
  }
}

function dropChildren(node: Node): void {
  if ('body' in node) node.body = [];
  if ('fields' in node) node.fields = [];
}

/** Why it does not parse, or null. The tree is dropped as it is made, being many times the text. */
export function luaFault(source: string, dialect: Dialect): string | null {
  const parsed = parseLua(source, dialect, { onCreateNode: dropChildren });
  return 'fault' in parsed ? parsed.fault : null;
}
