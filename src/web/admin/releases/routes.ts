import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const releaseRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/scripts/$id/releases',
    component: lazyRouteComponent(() => import('./releases-screen.tsx'), 'ReleasesScreen'),
  }),
] as const;
