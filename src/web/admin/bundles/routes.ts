import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const bundleRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/bundles',
    component: lazyRouteComponent(() => import('./bundles-screen.tsx'), 'BundlesScreen'),
  }),
] as const;
