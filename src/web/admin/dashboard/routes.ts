import { createRoute, redirect } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const dashboardRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin',
    beforeLoad: () => redirect({ to: '/admin/scripts', replace: true }),
  }),
] as const;
