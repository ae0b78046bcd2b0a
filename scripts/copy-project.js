import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT, RENAMED_FILES } from './project-files.js';

/** Copies the whole project into a new or empty folder. */
export function copyProject(folder) {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error(`${folder} is not an empty folder; choose another name.`);
  }
  mkdirSync(folder, { recursive: true });
  const copy = (from, to = from) =>
    cpSync(join(PROJECT_ROOT, from), join(folder, to), { recursive: true });

  const { files } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
  for (const name of files.filter((entry) => entry !== 'packed')) copy(name);
  const isCheckout = existsSync(join(PROJECT_ROOT, 'package-lock.json'));
  for (const [name, packedName] of Object.entries(RENAMED_FILES))
    copy(isCheckout ? name : packedName, name);
  // Last, so that a copy which was cut short is not taken for a project.
  copy('package.json');
}
