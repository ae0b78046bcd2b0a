import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, symlink } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';

const OUTPUT_KEPT = 4000;

/** The message is the end of what Astro printed. */
export class BuildError extends Error {
  override name = 'BuildError';
}

interface AstroRun {
  root: string;
  /** Takes every cache and temporary file. */
  workDir: string;
  env: Record<string, string>;
  signal: AbortSignal | undefined;
}

async function forkAstro(command: 'build' | 'dev', run: AstroRun): Promise<ChildProcess> {
  // Astro imports what it prerenders from the work folder, which must therefore find our packages.
  const packages = join(run.workDir, 'node_modules');
  await mkdir(run.workDir, { recursive: true });
  await rm(packages, { force: true });
  await symlink(join(run.root, 'node_modules'), packages, 'junction');
  run.signal?.throwIfAborted();

  const child = fork(join(import.meta.dirname, 'astro-process.ts'), [command, run.root], {
    cwd: run.workDir,
    env: { ...process.env, ...run.env, NODE_ENV: command === 'dev' ? 'development' : 'production' },
    execArgv: [],
    stdio: command === 'dev' ? ['ignore', 'inherit', 'inherit', 'ipc'] : 'pipe',
  });
  const kill = (): boolean => child.kill('SIGKILL');
  run.signal?.addEventListener('abort', kill);
  child.once('exit', () => run.signal?.removeEventListener('abort', kill));
  return child;
}

/** Builds the site and returns the folder, inside `workDir`, that holds it. */
export async function runAstroBuild(run: AstroRun & { inBackground: boolean }): Promise<string> {
  const child = await forkAstro('build', run);
  if (run.inBackground && child.pid)
    setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => (output = (output + String(chunk)).slice(-OUTPUT_KEPT)));
  }
  await once(child, 'close');
  run.signal?.throwIfAborted();
  if (child.exitCode !== 0) throw new BuildError(output.trim() || 'Astro ended without a word.');
  return join(run.workDir, 'dist');
}

export async function startAstroDev(run: AstroRun): Promise<AsyncDisposable & { port: number }> {
  const child = await forkAstro('dev', run);
  const exited = once(child, 'exit');
  const port: unknown = (await Promise.race([once(child, 'message'), exited]))[0];
  run.signal?.throwIfAborted();
  if (!child.connected) throw new BuildError('Astro stopped with the error above.');
  return {
    port: Number(port),
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
