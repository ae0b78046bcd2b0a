import { join } from 'node:path';
import { createBulkWorker } from '#server/bulk.ts';
import { createJobs } from '#server/jobs.ts';
import { ConfigError, readConfig } from '#server/platform/config.ts';
import { hostBackgroundFunction } from '../front/background-host.ts';
import { hasErrorCode } from '../front/error-code.ts';
import { buildHookPath, frontApp, INBOX_PATH } from '../front/front-app.ts';
import { hostFunction } from '../front/function-host.ts';
import { imageCdn } from '../front/image-cdn.ts';
import { openListener, type Listener } from '../front/listener.ts';
import { lockDataFolder } from './data-folder.ts';
import { startJobTimer } from './job-timer.ts';
import { readKeptState, writeKeptState } from './kept-state.ts';
import { startBuiltPages, startHotReloadingPages } from './pages.ts';
import { writeRunningFile, type RunningStore } from './running-file.ts';
import { readLocalSettings, type Env } from './settings.ts';
import { startStandIns } from './stand-ins.ts';
import { StartError } from './start-error.ts';

export interface StoreOptions {
  /** The settings listed in .env.example. */
  env: NodeJS.Dict<string>;
  hotReload?: boolean;
  /** Receives progress, and news of rebuilds. */
  report?: (line: string) => void;
  /** Gives up a start that has not finished. */
  signal?: AbortSignal;
}

export interface Store extends RunningStore {
  dataDir: string;
  stop(): Promise<void>;
}

/** Local rebuilds are free, and a line for each request would bury the sign-ins. */
const LOCAL_DEFAULTS = {
  REBUILD_QUIET_SECONDS: '2',
  REBUILD_MONTHLY_CAP: '1000000',
  LOG_LEVEL: 'warn',
  ALLOW_PRIVATE_ADDRESSES: 'loopback',
};

async function claimPort(port: number): Promise<Listener> {
  try {
    return await openListener(port);
  } catch (cause) {
    if (hasErrorCode(cause, 'EADDRINUSE')) {
      throw new StartError(`Port ${port} is taken; stop what uses it, or set PORT to another.`);
    }
    if (hasErrorCode(cause, 'EACCES')) {
      throw new StartError(`You may not listen on port ${port}; set PORT to 1024 or higher.`);
    }
    throw cause;
  }
}

function checkConfig(env: Env): void {
  try {
    readConfig(env);
  } catch (cause) {
    throw cause instanceof ConfigError ? new StartError(cause.message, { cause }) : cause;
  }
}

async function startParts(options: StoreOptions, cleanup: AsyncDisposableStack): Promise<Store> {
  const { report = () => undefined, signal } = options;
  const settings = readLocalSettings(options.env);
  const { dataDir } = settings;
  cleanup.use(lockDataFolder(dataDir));
  const listener = cleanup.use(await claimPort(settings.port));
  const url = `http://localhost:${listener.port}`;
  const kept = readKeptState(dataDir);

  report(settings.real.supabase ? 'Starting…' : 'Starting the database and applying migrations…');
  const standIns = await startStandIns({ settings, storeUrl: url, lastPorts: kept.ports, cleanup });
  const env: Env = {
    ...LOCAL_DEFAULTS,
    STORE_KEY: kept.storeKey,
    ...settings.env,
    ...standIns.env,
    SITE_URL: url,
    BUILD_HOOK_URL: `http://127.0.0.1:${listener.port}${buildHookPath(kept.hookToken)}`,
  };
  checkConfig(env);
  const password = settings.demoPassword ?? kept.demoPassword;
  writeKeptState(dataDir, { ...kept, demoPassword: password, ports: standIns.ports });
  signal?.throwIfAborted();

  if (standIns.supabase) {
    report('Preparing the demo store…');
    const { seedDemoStore } = await import('../demo/seed.ts');
    await seedDemoStore({ env, query: standIns.supabase.query, password });
    signal?.throwIfAborted();
  }

  const startPages = options.hotReload ? startHotReloadingPages : startBuiltPages;
  const { pages, rebuild, upgrade } = await startPages({ settings, env, report, signal, cleanup });

  // The function reads its settings as it does on Netlify, so they must be there before it loads.
  Object.assign(process.env, env);
  const { default: handler } = await import('../../../netlify/functions/api.ts');
  const api = cleanup.use(hostFunction(handler));
  const bulkWorker = cleanup.use(hostBackgroundFunction(createBulkWorker(env)));
  const cacheDir = join(dataDir, 'image-cache');
  const images = imageCdn({ pages, supabaseUrl: env.SUPABASE_URL, cacheDir });
  const { inbox } = standIns;
  const app = frontApp({
    pages,
    api,
    bulkWorker,
    images,
    inbox,
    hookToken: kept.hookToken,
    rebuild,
  });
  cleanup.use(listener.serve(app, upgrade));
  cleanup.use(startJobTimer(createJobs(env), report));

  const running: RunningStore = {
    url,
    pid: process.pid,
    env,
    demoPassword: standIns.supabase && password,
    supabasePublishableKey: standIns.supabase?.publishableKey,
    // Tests and the start-up summary take this address to mean that no payment can be real.
    sandboxUrl: settings.real.stripe || settings.real.paypal ? undefined : standIns.sandbox?.url,
    inboxUrl: inbox && url + INBOX_PATH,
    discordUrl: standIns.discord?.url,
  };
  cleanup.use(writeRunningFile(dataDir, running));
  return { ...running, dataDir, stop: () => cleanup.disposeAsync() };
}

/**
 * Runs the whole store in this process, and resolves once pages and API answer.
 * A process can hold one store, because the API function takes its settings from `process.env`.
 */
export async function startStore(options: StoreOptions): Promise<Store> {
  const cleanup = new AsyncDisposableStack();
  try {
    return await startParts(options, cleanup);
  } catch (error) {
    await cleanup.disposeAsync();
    throw error;
  }
}
