// Runs before `npm start` and its like, on whatever Node the machine has. The install brings
// Node 24 as a package, and npm puts that first on the PATH of the script that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled() {
  // npm writes this file last, so an interrupted install has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => installed[`node_modules/${name}`]?.version === version,
  );
}

if (!isInstalled()) {
  console.error('Installing packages…');
  const command = existsSync('node_modules') ? 'install --no-save' : 'ci';
  // Output goes to stderr, which leaves stdout to the command that follows.
  const { status } = spawnSync(`npm ${command} --include=dev --loglevel=error`, {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) {
    console.error('The packages could not be installed; fix the error above and try again.');
    process.exit(1);
  }
}
