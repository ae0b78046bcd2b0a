/** Alternatives are tried in order. Strings and long comments are matched by their opening alone. */
const TOKEN =
  /\w+|(?:--)?\[=*\[|--[^\r\n]*|\/\*|<[ \t]*(?:const|close)[ \t]*>|(?:<<|>>|\.\.|\/\/|[-+*/%&|^])=|[=~<>]=|\.{2,3}|[^]/y;
/** Most tokens need no look: these begin all that do, with `defer`, `for` and `in`. */
const NOTABLE_START = new Set('\'"`[<>.+-*/%&|^?=dfi');
const COMPOUND_ASSIGNMENT = /^(?:<<|>>|\.\.|\/\/|[-+*/%&|^])=$/;
const NAME_FOLLOWS = /\s*[a-z_]/iy;
const STATEMENT_FOLLOWS = /\s+(?!(?:and|or|then|in)\b)(?:[a-z_]|--)/iy;
/** After these, `defer` is an ordinary name. */
const BEFORE_A_NAME =
  /^(?:[^\w)\]};'"`]+|local|function|return|and|or|not|if|elseif|while|until|for|in|goto)$/;

function follows(pattern: RegExp, source: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(source);
}

/** Where the string or comment that `opening` began ends; -1 if it never does. */
function endOf(opening: string, source: string, from: number): number {
  if (opening === '"' || opening === "'") {
    for (let at = from; at < source.length; at += source[at] === '\\' ? 2 : 1) {
      if (source[at] === opening) return at + 1;
    }
    return -1;
  }
  const closing =
    opening === '/*' ? '*/' : opening === '`' ? '`' : `]${opening.replace(/[^=]/g, '')}]`;
  const at = source.indexOf(closing, from);
  return at === -1 ? -1 : at + closing.length;
}

const lineBreaksOf = (text: string): string => text.replace(/[^\r\n]+/g, '');

/**
 * Rewrites Lua 5.4 and Cfx's additions as the Lua 5.3 that luaparse reads, keeping line numbers.
 * The result has the same shape, not the same meaning: it is for parsing only.
 */
export function toStandardLua(source: string): string {
  const pieces: string[] = [];
  let copiedTo = 0;
  let previous = ';';
  let inForHeader = false;

  function replacementFor(token: string, end: number): string | undefined {
    if (token === 'in') return inForHeader ? undefined : '=';
    if (token === '?') return '.[:('.includes(source[end] ?? ' ') ? '' : undefined;
    if (token === '.') {
      const startsField = previous === '{' || previous === ',' || previous === ';';
      return startsField && follows(NAME_FOLLOWS, source, end) ? ' ' : undefined;
    }
    if (token === 'defer') {
      const opensBlock = !BEFORE_A_NAME.test(previous) && follows(STATEMENT_FOLLOWS, source, end);
      return opensBlock ? 'do' : undefined;
    }
    if (token.length > 3 && token.startsWith('<')) return ' ';
    // `nil` keeps a manifest's reader from taking the right side for the whole value.
    return COMPOUND_ASSIGNMENT.test(token) ? '= nil ..' : undefined;
  }

  for (let start = 0, end: number; start < source.length; start = end) {
    end = start + 1;
    if (source.charCodeAt(start) <= 32) continue;
    if (follows(TOKEN, source, start)) end = TOKEN.lastIndex;
    const token = source.slice(start, end);
    if (!NOTABLE_START.has(token.charAt(0))) {
      previous = token;
      continue;
    }

    let replacement: string | undefined;
    if (/^(?:['"`]|\/\*|(?:--)?\[=*\[)$/.test(token)) {
      end = endOf(token, source, end);
      if (end === -1) break;
      if (token === '`') replacement = ` 0 ${lineBreaksOf(source.slice(start, end))}`;
      if (token === '/*') replacement = ` ${lineBreaksOf(source.slice(start, end))}`;
    } else {
      replacement = replacementFor(token, end);
    }
    if (replacement !== undefined) {
      pieces.push(source.slice(copiedTo, start), replacement);
      copiedTo = end;
    }

    if (token === 'for') inForHeader = true;
    if (token === 'in' || token === '=') inForHeader = false;
    if (token !== '/*' && !token.startsWith('--'))
      previous = token.endsWith('[') && token.length > 1 ? '"' : token;
  }
  return pieces.join('') + source.slice(copiedTo);
}
