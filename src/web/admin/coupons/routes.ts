import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const couponRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/coupons',
    component: lazyRouteComponent(() => import('./coupons-screen.tsx'), 'CouponsScreen'),
  }),
] as const;
