import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readMessageFilters } from './message-filters.ts';

export const messageRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/messages',
    validateSearch: readMessageFilters,
    component: lazyRouteComponent(() => import('./messages-screen.tsx'), 'MessagesScreen'),
  }),
] as const;
