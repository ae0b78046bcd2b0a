import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const importRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/import',
    component: lazyRouteComponent(() => import('./import-screen.tsx'), 'ImportScreen'),
  }),
] as const;
