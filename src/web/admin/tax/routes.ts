import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export interface TaxSearch {
  tab?: 'report';
  year?: string;
}

export const taxRoutes = [
  createRoute({
    getParentRoute: (): typeof rootRoute => rootRoute,
    path: '/admin/tax',
    validateSearch: ({ tab, year }: Record<string, unknown>): TaxSearch => ({
      tab: tab === 'report' ? tab : undefined,
      year: typeof year === 'string' && /^\d{4}$/.test(year) ? year : undefined,
    }),
    component: lazyRouteComponent(() => import('./tax-screen.tsx'), 'TaxScreen'),
  }),
] as const;
