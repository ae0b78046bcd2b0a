import { join } from 'node:path';
import { readCatalogueRevision } from '#server/build.ts';
import { devPages } from '../front/dev-pages.ts';
import type { Pages } from '../front/front-app.ts';
import type { UpgradeHandler } from '../front/listener.ts';
import { readRedirects } from '../front/redirects.ts';
import { staticPages } from '../front/static-pages.ts';
import { BuildError, startAstroDev } from '../site/astro.ts';
import { openPublisher } from '../site/publisher.ts';
import type { Env, LocalSettings } from './settings.ts';
import { StartError } from './start-error.ts';

const PROJECT_ROOT = join(import.meta.dirname, '../../..');

interface PagesOptions {
  settings: LocalSettings;
  env: Env;
  report: (line: string) => void;
  signal: AbortSignal | undefined;
  cleanup: AsyncDisposableStack;
}

interface StartedPages {
  pages: Pages;
  rebuild: () => void;
  upgrade?: UpgradeHandler;
}

function explainFailure(error: unknown): never {
  if (!(error instanceof BuildError)) throw error;
  throw new StartError(`The site could not be built; fix this and start again:\n${error.message}`);
}

export async function startBuiltPages(options: PagesOptions): Promise<StartedPages> {
  const { settings, env, report, signal, cleanup } = options;
  const publisher = await openPublisher({
    root: PROJECT_ROOT,
    dir: join(settings.dataDir, 'site'),
    env,
    // Two databases can be at the same revision.
    readRevision: async () => `${settings.databaseUrl ?? ''} ${await readCatalogueRevision(env)}`,
    report,
    signal,
  }).catch(explainFailure);
  cleanup.use(publisher);
  return {
    pages: staticPages(publisher.current, readRedirects(PROJECT_ROOT)),
    rebuild: publisher.rebuild,
  };
}

export async function startHotReloadingPages(options: PagesOptions): Promise<StartedPages> {
  const { settings, env, report, signal, cleanup } = options;
  report('Starting Astro with hot reload…');
  const workDir = join(settings.dataDir, 'dev');
  const astro = cleanup.use(
    await startAstroDev({ root: PROJECT_ROOT, workDir, env, signal }).catch(explainFailure),
  );
  // Pages are rendered on request, so the build hook has nothing to do.
  return { ...devPages(astro.port, readRedirects(PROJECT_ROOT)), rebuild: () => undefined };
}
