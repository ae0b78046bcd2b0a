import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readUserFilters } from './user-filters.ts';

const getParentRoute = (): typeof rootRoute => rootRoute;

export const userRoutes = [
  createRoute({
    getParentRoute,
    path: '/admin/users',
    validateSearch: readUserFilters,
    component: lazyRouteComponent(() => import('./list/users-screen.tsx'), 'UsersScreen'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/users/$id',
    component: lazyRouteComponent(() => import('./detail/user-screen.tsx'), 'UserScreen'),
  }),
] as const;
