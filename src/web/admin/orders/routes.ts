import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readOrderFilters } from './list/order-filters.ts';

const getParentRoute = (): typeof rootRoute => rootRoute;

export const orderRoutes = [
  createRoute({
    getParentRoute,
    path: '/admin/purchases',
    validateSearch: readOrderFilters,
    component: lazyRouteComponent(() => import('./list/orders-screen.tsx'), 'OrdersScreen'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/purchases/$id',
    component: lazyRouteComponent(() => import('./detail/order-screen.tsx'), 'OrderScreen'),
    remountDeps: ({ params }) => params.id,
  }),
] as const;
