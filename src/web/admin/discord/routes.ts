import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';

export const discordRoutes = [
  createRoute({
    getParentRoute: (): typeof rootRoute => rootRoute,
    path: '/admin/discord',
    component: lazyRouteComponent(() => import('./discord-screen.tsx'), 'DiscordScreen'),
  }),
] as const;
