import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell comes first, since it opens a page with far less work. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function find() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist; correct it or unset it.`);
  }
  return (
    chosen || [...NAMES.map(onPath), chromium.executablePath()].filter(Boolean).find(existsSync)
  );
}

function install() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit', env });
  console.log('Installing Chromium for the browser tests…');
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', 'update', '-qq');
    run(
      'apt-get',
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      'chromium-headless-shell',
      'fonts-liberation',
    );
  } else {
    run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium');
  }
}

/** The browser for the tests: CHROMIUM_PATH, one on the PATH, or one that this installs. */
export function ensureChromium() {
  if (!find()) install();
  const path = find();
  if (!path) throw new Error('No Chromium was found; install one and set CHROMIUM_PATH to it.');
  return path;
}
