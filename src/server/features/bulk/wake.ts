import type { Services } from '../../platform/services.ts';

export const BULK_WORKER_PATH = '/.netlify/functions/bulk-background';

const TIME_OUT_MS = 8000;

/** Anyone can call a background function, so the store proves that the call is its own. */
export function wakeToken({ secrets }: Services): string {
  return secrets.fingerprint('bulk worker', 'wake');
}

/** Resolves once the host has accepted the call, long before the work is done. */
export async function wakeBulkWorker(services: Services): Promise<void> {
  const response = await fetch(services.config.siteUrl + BULK_WORKER_PATH, {
    method: 'POST',
    headers: { Authorization: `Bearer ${wakeToken(services)}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIME_OUT_MS),
  });
  await response.body?.cancel();
  if (response.status !== 202) {
    throw new Error(`The bulk-background function answered ${response.status}.`);
  }
}
