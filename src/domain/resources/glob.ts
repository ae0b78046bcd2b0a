/** Shared by all the globs of one upload, so that no manifest can make matching slow. */
export interface GlobBudget {
  steps: number;
}

/** Tracks every place that the pattern so far could have reached, so it never backtracks. */
function matches(tokens: string[], path: string): boolean {
  let reached = new Uint8Array(path.length + 1);
  let next = new Uint8Array(path.length + 1);
  reached[0] = 1;
  for (const token of tokens) {
    next.fill(0);
    let open = false;
    for (let at = 0; at <= path.length; at++) {
      const here = reached[at] === 1;
      if (!token.startsWith('*')) {
        if (here && path.startsWith(token, at)) next[at + token.length] = 1;
        continue;
      }
      const afterSlash = path[at - 1] === '/';
      if (token === '*' && afterSlash) open = false;
      if (here || (open && (token !== '**/' || afterSlash))) next[at] = 1;
      open ||= here;
    }
    [reached, next] = [next, reached];
  }
  return reached[path.length] === 1;
}

/**
 * The paths that match, or null once the budget is spent. Game servers differ from glob libraries:
 * brackets are plain text, and `**.lua` reaches any depth.
 */
export function expandGlob(pattern: string, paths: string[], budget: GlobBudget): string[] | null {
  const tokens = pattern.replace(/\*{3,}/g, '**').match(/\*\*\/|\*\*?|[^*]+/g) ?? [];
  const prefix = pattern.slice(0, pattern.indexOf('*'));
  const suffix = pattern.slice(pattern.lastIndexOf('*') + 1).replace(/^\//, '');
  const found: string[] = [];
  for (const path of paths) {
    const likely = path.startsWith(prefix) && path.endsWith(suffix);
    budget.steps -= likely ? tokens.length * path.length : 4;
    if (budget.steps < 0) return null;
    if (likely && matches(tokens, path)) found.push(path);
  }
  return found;
}
