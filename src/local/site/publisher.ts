import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { runAstroBuild } from './astro.ts';
import { installBuild, openLatestBuild, type BuiltSite } from './built-site.ts';
import { siteFingerprint } from './fingerprint.ts';

interface PublisherOptions {
  /** The Astro project. */
  root: string;
  /** Where builds are made and kept. */
  dir: string;
  env: Record<string, string>;
  readRevision: () => Promise<string>;
  report: (line: string) => void;
  signal?: AbortSignal;
}

export interface Publisher extends AsyncDisposable {
  current: () => BuiltSite;
  /** Asks for a build in the background. All requests made during a build share the next one. */
  rebuild: () => void;
}

/** Stands in for Netlify's deploys. Resolves once there is a site to serve. */
export async function openPublisher(options: PublisherOptions): Promise<Publisher> {
  const { root, dir, env, report } = options;
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, options.signal ?? closing.signal]);
  const workDir = join(dir, 'work');

  async function build(live: BuiltSite | undefined, inBackground: boolean): Promise<BuiltSite> {
    const fingerprint = await siteFingerprint(root, env, await options.readRevision());
    if (live?.name.endsWith(fingerprint)) return live;
    report(inBackground ? 'Rebuilding the site…' : 'Building the site…');
    try {
      const output = await runAstroBuild({ root, workDir, env, signal, inBackground });
      return await installBuild(dir, output, fingerprint);
    } finally {
      await rm(workDir, { recursive: true, force: true });
    }
  }

  async function replace(live: BuiltSite, inBackground: boolean): Promise<BuiltSite> {
    try {
      const built = await build(live, inBackground);
      if (built !== live && inBackground) report('The new site is up.');
      return built;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      if (!signal.aborted) report(`The build failed, so the previous site stays up:\n${reason}`);
      return live;
    }
  }

  const latest = await openLatestBuild(dir);
  let site = await (latest ? replace(latest, false) : build(undefined, false));
  signal.throwIfAborted();

  let queue = Promise.resolve();
  let isWaiting = false;
  return {
    current: () => site,
    rebuild() {
      if (isWaiting) return;
      isWaiting = true;
      queue = queue.then(async () => {
        isWaiting = false;
        if (!signal.aborted) site = await replace(site, true);
      });
    },
    async [Symbol.asyncDispose]() {
      closing.abort();
      await queue;
    },
  };
}
