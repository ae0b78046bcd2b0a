import { createRouter } from '@tanstack/react-router';
import { ErrorScreen } from '#web/ui/error-boundary.tsx';
import { adaptationRoutes } from './adaptations/routes.ts';
import { auditRoutes } from './audit/routes.ts';
import { bundleRoutes } from './bundles/routes.ts';
import { categoryRoutes } from './categories/routes.ts';
import { couponRoutes } from './coupons/routes.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { diagnosticsRoutes } from './diagnostics/routes.ts';
import { ScreenSkeleton } from './kit/screen-skeleton.tsx';
import { parseSearch, stringifySearch } from './kit/search-params.ts';
import { rootRoute } from './layout/root-route.ts';
import { discordRoutes } from './discord/routes.ts';
import { importRoutes } from './imports/routes.ts';
import { licenceRoutes } from './licences/routes.ts';
import { messageRoutes } from './messages/routes.ts';
import { orderRoutes } from './orders/routes.ts';
import { releaseRoutes } from './releases/routes.ts';
import { reviewRoutes } from './reviews/routes.ts';
import { saleRoutes } from './sales/routes.ts';
import { scriptRoutes } from './scripts/routes.ts';
import { settingsRoutes } from './settings/routes.ts';
import { statisticsRoutes } from './statistics/routes.ts';
import { taxRoutes } from './tax/routes.ts';
import { tokenRoutes } from './tokens/routes.ts';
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
    ...releaseRoutes,
    ...licenceRoutes,
    ...tokenRoutes,
    ...importRoutes,
    ...couponRoutes,
    ...bundleRoutes,
    ...saleRoutes,
    ...reviewRoutes,
    ...adaptationRoutes,
    ...discordRoutes,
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
