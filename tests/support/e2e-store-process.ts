import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const ENTRY = join(import.meta.dirname, '../../scripts/scriptyard.js');
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'TEMP', 'SystemRoot'];

/**
 * Runs the entry that `npm start` runs, in `folder` and with a bare environment, so that a
 * developer's .env and real keys never reach a test. The data goes to `folder`/.data.
 */
export function spawnStore(folder: string, env: Record<string, string> = {}, command = 'start') {
  const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  const child = spawn(process.execPath, [ENTRY, command], {
    cwd: folder,
    env: { ...inherited, PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const exitCode = once(child, 'close').then(() => child.exitCode);

  return {
    dataDir: join(folder, '.data'),
    output,
    exitCode,
    /** Resolves with the store's address. */
    ready: () =>
      new Promise<string>((resolve, reject) => {
        const look = () => {
          const url = /^Store ready at (\S+)\n/m.exec(output.stdout)?.[1];
          if (url) resolve(url);
        };
        look();
        child.stdout.on('data', look);
        void exitCode.then(() =>
          reject(
            new Error(`The store ended before it was ready:\n${output.stdout}${output.stderr}`),
          ),
        );
      }),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exitCode;
    },
  };
}
