// `npm run prepare`, which npm runs before it packs the project or installs it from git.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT, RENAMED_FILES } from './project-files.js';

for (const [name, packedName] of Object.entries(RENAMED_FILES)) {
  cpSync(join(PROJECT_ROOT, name), join(PROJECT_ROOT, packedName));
}
