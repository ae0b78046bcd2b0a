import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const licenceRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/licences',
    component: lazyRouteComponent(() => import('./licences-screen.tsx'), 'LicencesScreen'),
  }),
] as const;
