import { createRootRoute } from '@tanstack/react-router';
import { AdminShell } from './admin-shell.tsx';
import { NotFoundScreen } from './not-found-screen.tsx';

export const rootRoute = createRootRoute({
  component: AdminShell,
  notFoundComponent: NotFoundScreen,
});
