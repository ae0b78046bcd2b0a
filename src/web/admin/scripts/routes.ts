import { createRoute, lazyRouteComponent, redirect } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readScriptFilters } from './list/script-filters.ts';

const getParentRoute = (): typeof rootRoute => rootRoute;

export const scriptRoutes = [
  createRoute({
    getParentRoute,
    path: '/admin/scripts',
    validateSearch: readScriptFilters,
    component: lazyRouteComponent(() => import('./list/scripts-screen.tsx'), 'ScriptsScreen'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/scripts/new',
    component: lazyRouteComponent(() => import('./form/create-screen.tsx'), 'CreateScreen'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/scripts/$id/edit',
    component: lazyRouteComponent(() => import('./form/edit-screen.tsx'), 'EditScreen'),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/scripts/$id/preview',
    component: lazyRouteComponent(() => import('./preview/preview-screen.tsx'), 'PreviewScreen'),
  }),

  // The shop's addresses call a script a package, so the admin answers to that name too.
  createRoute({
    getParentRoute,
    path: '/admin/packages',
    beforeLoad: () => redirect({ to: '/admin/scripts', replace: true }),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/packages/create',
    beforeLoad: () => redirect({ to: '/admin/scripts/new', replace: true }),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/packages/$id',
    beforeLoad: ({ params }) =>
      redirect({ to: '/admin/scripts/$id/preview', params, replace: true }),
  }),
  createRoute({
    getParentRoute,
    path: '/admin/packages/$id/edit',
    beforeLoad: ({ params }) => redirect({ to: '/admin/scripts/$id/edit', params, replace: true }),
  }),
] as const;
