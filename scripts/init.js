// `scriptyard init DIR`. It needs no packages, so that it runs before any are installed.
import { resolve } from 'node:path';
import { copyProject } from './copy-project.js';

const USAGE = `Usage: scriptyard init [--json] <dir>

Copy the store into a new folder, to edit and deploy as your own.`;

const args = process.argv.slice(2);
const [folder, ...extra] = args.filter((arg) => arg !== '--json');

if (args.includes('--help') || args.includes('-h')) {
  console.log(USAGE);
} else if (!folder || folder.startsWith('-') || extra.length > 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  try {
    copyProject(folder);
    const advice = `Your store is in ${folder}. Go there and run "npm start".`;
    console.log(args.includes('--json') ? JSON.stringify({ folder: resolve(folder) }) : advice);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
