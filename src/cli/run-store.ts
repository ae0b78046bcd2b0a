import { once } from 'node:events';
import { DEPLOYED_VARIABLES_FILE, readEnvFile } from '#local/store/env-file.ts';
import { startStore, type Store } from '#local/store/index.ts';
import { StartError } from '#local/store/start-error.ts';
import { stopSignal } from './stop-signal.ts';

function describe(store: Store): string {
  const signIn = (email: string): string | undefined =>
    store.demoPassword && `${email}  password: ${store.demoPassword}`;
  const rows = {
    Store: store.url,
    Admin: `${store.url}/admin`,
    Mail: store.inboxUrl ?? 'sent through your SMTP server',
    Payments: store.sandboxUrl
      ? `simulated; refund or dispute them at ${store.sandboxUrl}`
      : 'real, wherever .env has keys',
    Discord: store.discordUrl ? `simulated; see the roles at ${store.discordUrl}` : 'real',
    Data: store.dataDir,
    'Demo admin': signIn('admin@example.com'),
    'Demo buyer': signIn('buyer@example.com'),
  };
  return Object.entries(rows)
    .flatMap(([label, text]) => (text ? [`  ${label.padEnd(12)}${text}`] : []))
    .join('\n');
}

/** Its jobs would send the live store's mail to the local inbox, and count it as delivered. */
function refuseLiveDatabase({ SUPABASE_URL: url }: NodeJS.Dict<string>): void {
  const live = readEnvFile(DEPLOYED_VARIABLES_FILE).SUPABASE_URL;
  if (url && live && URL.parse(url)?.origin === URL.parse(live)?.origin) {
    throw new StartError(
      "SUPABASE_URL is your live store's project; remove it from .env, or use a second project for trying things.",
    );
  }
}

/** Runs the local store until it is told to stop, then ends the process. */
export async function runStore({ hotReload }: { hotReload: boolean }): Promise<never> {
  const signal = stopSignal();
  const stopRequested = once(signal, 'abort');
  try {
    const env = { ...readEnvFile('.env'), ...process.env };
    refuseLiveDatabase(env);
    const store = await startStore({ env, hotReload, signal, report: console.log });
    console.log(`\n${describe(store)}\n\nStore ready at ${store.url}`);
    await stopRequested;
    await store.stop();
  } catch (error) {
    if (error !== signal.reason) {
      console.error(error instanceof StartError ? error.message : error);
      process.exit(1);
    }
  }
  process.exit(0);
}
