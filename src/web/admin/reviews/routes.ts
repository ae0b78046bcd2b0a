import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../layout/root-route.ts';
import { readReviewFilters } from './review-filters.ts';

export const reviewRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/admin/reviews',
    validateSearch: readReviewFilters,
    component: lazyRouteComponent(() => import('./reviews-screen.tsx'), 'ReviewsScreen'),
  }),
] as const;
