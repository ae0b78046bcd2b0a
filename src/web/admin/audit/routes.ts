import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { readPage, readText } from '../kit/search-params.ts';
import { rootRoute } from '../layout/root-route.ts';

export const auditRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/audit',
    validateSearch: (search): { search?: string; page?: number } => ({
      search: readText(search.search),
      page: readPage(search.page),
    }),
    component: lazyRouteComponent(() => import('./audit-screen.tsx'), 'AuditScreen'),
  }),
] as const;
