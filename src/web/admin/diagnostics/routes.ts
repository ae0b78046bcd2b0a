import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readDiagnosticsSearch } from './search.ts';

export const diagnosticsRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/diagnostics',
    validateSearch: readDiagnosticsSearch,
    component: lazyRouteComponent(() => import('./diagnostics-screen.tsx'), 'DiagnosticsScreen'),
  }),
] as const;
