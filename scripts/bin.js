#!/usr/bin/env node
// `npx scriptyard`, in plain JavaScript for Node 20. Node will not run TypeScript from inside
// node_modules, so an installed package copies itself out, and runs the copy.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve, sep } from 'node:path';
import { copyProject } from './copy-project.js';
import { PROJECT_ROOT } from './project-files.js';

const COPY = 'scriptyard-store';
const USAGE = `Usage: scriptyard <command>

  init <dir>   copy the store into a new folder, to edit and deploy as your own
  start        run the store on this machine, from a copy in ./${COPY}

The copy has more commands: setup, doctor, backup and restore. Each takes --help.`;

const args = process.argv.slice(2);
const isInstalled = PROJECT_ROOT.split(sep).includes('node_modules');

function run(command, commandArgs, env) {
  const child = spawn(command, commandArgs, { stdio: 'inherit', env });
  // A terminal's Ctrl-C reaches the child by itself, and a second signal would cut its shutdown short.
  process.on('SIGINT', () => process.stdin.isTTY || child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('exit', (code) => process.exit(code ?? 1));
}

function runInProject(project) {
  const install = spawnSync(process.execPath, ['scripts/install-if-needed.js'], {
    cwd: project,
    stdio: 'inherit',
  });
  if (install.status !== 0) process.exit(1);
  const tools = join(project, 'node_modules', '.bin');
  const env = { ...process.env, PATH: tools + delimiter + process.env.PATH };
  const node = join(project, 'node_modules', 'node', 'bin', 'node');
  run(node, [join(project, 'scripts', 'scriptyard.js'), ...args], env);
}

if (args[0] === 'init') {
  run(process.execPath, [join(PROJECT_ROOT, 'scripts', 'init.js'), ...args.slice(1)]);
} else if (!isInstalled) {
  runInProject(PROJECT_ROOT);
} else if (existsSync(join(COPY, 'package.json'))) {
  runInProject(resolve(COPY));
} else if (['start', 'dev', 'setup', 'doctor', 'backup', 'restore'].includes(args[0])) {
  console.error(`Copying the store into ./${COPY}…`);
  try {
    copyProject(COPY);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  runInProject(resolve(COPY));
} else {
  const askedForHelp = ['--help', '-h', 'help'].includes(args[0]);
  (askedForHelp ? console.log : console.error)(USAGE);
  process.exitCode = askedForHelp ? 0 : 2;
}
