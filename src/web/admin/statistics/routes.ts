import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readStatisticsFilters } from './statistics-filters.ts';

export const statisticsRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/statistics',
    validateSearch: readStatisticsFilters,
    component: lazyRouteComponent(() => import('./statistics-screen.tsx'), 'StatisticsScreen'),
  }),
] as const;
