import { onCLS, onINP, onLCP } from 'web-vitals';
import type { PageKind, VitalName } from '#domain/statistics/web-vitals.ts';

type Vitals = Partial<Record<VitalName, number>>;

function kindOf(path: string): PageKind {
  if (path === '/') return 'home';
  if (path === '/packages') return 'list';
  return path.startsWith('/packages/') ? 'script' : 'other';
}

/** Reports once, when the page is first hidden: the last moment that a browser promises. */
export function reportVitals(send: (report: { page: PageKind; vitals: Vitals }) => void): void {
  const vitals: Vitals = {};
  const options = { reportAllChanges: true };
  onLCP(({ value }) => (vitals.LCP = value), options);
  onINP(({ value }) => (vitals.INP = value), options);
  onCLS(({ value }) => (vitals.CLS = value), options);

  addEventListener('visibilitychange', function report() {
    if (!document.hidden) return;
    removeEventListener('visibilitychange', report);
    if (Object.keys(vitals).length > 0) send({ page: kindOf(location.pathname), vitals });
  });
}
