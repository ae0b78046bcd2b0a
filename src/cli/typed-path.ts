import { resolve } from 'node:path';

/** A path as its typist meant it. `npm run cli` starts in the package's folder, not in theirs. */
export function typedPath(path: string): string {
  const from = process.env.npm_lifecycle_event === 'cli' ? process.env.INIT_CWD : undefined;
  return resolve(from ?? '.', path);
}
