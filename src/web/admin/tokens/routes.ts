import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const tokenRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/tokens',
    component: lazyRouteComponent(() => import('./tokens-screen.tsx'), 'TokensScreen'),
  }),
] as const;
