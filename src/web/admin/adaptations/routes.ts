import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readQueueFilters } from './queue-filters.ts';

export const adaptationRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/adaptations',
    validateSearch: readQueueFilters,
    component: lazyRouteComponent(() => import('./adaptations-screen.tsx'), 'AdaptationsScreen'),
  }),
] as const;
