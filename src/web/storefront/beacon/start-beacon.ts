import { sendBeacon } from './send-beacon.ts';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown', 'scroll'];

/**
 * Counts a view of a script's page, and measures any page. The measuring code does not fit the
 * JavaScript budget, so it waits for the first use; the browser keeps earlier timings for it.
 */
export function startBeacon(): void {
  const view = /^\/packages\/([a-z\d-]{1,200})$/.exec(location.pathname)?.[1];
  if (view) sendBeacon({ view });

  const waiting = new AbortController();
  function measure(): void {
    waiting.abort();
    import('./report-vitals.ts').then(
      ({ reportVitals }) => reportVitals(sendBeacon),
      () => undefined,
    );
  }
  for (const sign of SIGNS_OF_USE) addEventListener(sign, measure, { signal: waiting.signal });
}
