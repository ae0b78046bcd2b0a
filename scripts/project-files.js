import { fileURLToPath, URL } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('..', import.meta.url));

/** npm leaves these out of every package, so they travel under other names in `packed/`. */
export const RENAMED_FILES = {
  '.gitignore': 'packed/gitignore',
  '.npmrc': 'packed/npmrc',
  'package-lock.json': 'packed/lock.json',
};
