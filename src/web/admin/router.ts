import { createRoute, createRouter, redirect } from '@tanstack/react-router';
import { ErrorScreen } from '#web/ui/error-boundary.tsx';
import { categoryRoutes } from './categories/routes.ts';
import { ScreenSkeleton } from './kit/screen-skeleton.tsx';
import { parseSearch, stringifySearch } from './kit/search-params.ts';
import { rootRoute } from './layout/root-route.ts';
import { scriptRoutes } from './scripts/routes.ts';

const homeRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/admin',
  beforeLoad: () => redirect({ to: '/admin/scripts', replace: true }),
});

export const router = createRouter({
  routeTree: rootRoute.addChildren([homeRoute, ...scriptRoutes, ...categoryRoutes]),
  parseSearch,
  stringifySearch,
  notFoundMode: 'root',
  defaultPreload: 'intent',
  defaultPendingComponent: ScreenSkeleton,
  defaultPendingMs: 150,
  defaultPendingMinMs: 0,
  defaultErrorComponent: ErrorScreen,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
