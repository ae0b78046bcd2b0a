import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const saleRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/sale',
    component: lazyRouteComponent(() => import('./sale-screen.tsx'), 'SaleScreen'),
  }),
] as const;
