// `npm test`. Every check runs even when an earlier one fails, so one run shows all there is to fix.
import './require-node.js';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const results = [];

/** A quiet check holds its output until it ends, so that two checks never mix their lines. */
async function check(script, { quiet = false } = {}) {
  const started = Date.now();
  const child = spawn(`npm run --silent ${script}`, {
    shell: true,
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  results.push({ script, passed: code === 0, seconds: Math.round((Date.now() - started) / 1000) });
  return `\n> npm run ${script}\n${output}`;
}

async function checkQuietly(scripts) {
  let output = '';
  for (const script of scripts) output += await check(script, { quiet: true });
  return output;
}

console.log('Running Vitest, and beside it the browser tests, format, lint and types…');
const outputs = await Promise.all([
  checkQuietly(['test:api']),
  check('test:core').then(() => checkQuietly(['format:check', 'lint', 'typecheck'])),
]);
console.log(outputs.join(''));

console.log();
for (const { script, passed, seconds } of results) {
  console.log(`${passed ? 'ok    ' : 'FAILED'}  npm run ${script.padEnd(13)} ${seconds} s`);
}
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
