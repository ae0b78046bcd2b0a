import { createRouter } from '@tanstack/react-router';
import { ErrorScreen } from '#web/ui/error-boundary.tsx';
import { auditRoutes } from './audit/routes.ts';
import { categoryRoutes } from './categories/routes.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { diagnosticsRoutes } from './diagnostics/routes.ts';
import { ScreenSkeleton } from './kit/screen-skeleton.tsx';
import { parseSearch, stringifySearch } from './kit/search-params.ts';
import { rootRoute } from './layout/root-route.ts';
import { messageRoutes } from './messages/routes.ts';
import { orderRoutes } from './orders/routes.ts';
import { scriptRoutes } from './scripts/routes.ts';
import { settingsRoutes } from './settings/routes.ts';
import { statisticsRoutes } from './statistics/routes.ts';
import { taxRoutes } from './tax/routes.ts';
import { userRoutes } from './users/routes.ts';

export const router = createRouter({
  routeTree: rootRoute.addChildren([
    ...scriptRoutes,
    ...categoryRoutes,
    ...orderRoutes,
    ...taxRoutes,
    ...userRoutes,
    ...messageRoutes,
    ...dashboardRoutes,
    ...statisticsRoutes,
    ...settingsRoutes,
    ...diagnosticsRoutes,
    ...auditRoutes,
  ]),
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
