import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const categoryRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/categories',
    component: lazyRouteComponent(() => import('./categories-screen.tsx'), 'CategoriesScreen'),
  }),
] as const;
