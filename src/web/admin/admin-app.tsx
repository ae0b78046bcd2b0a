import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { api } from '#web/api/client.ts';
import { RequireUser } from '#web/api/require-user.tsx';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import { StoreProfileContext } from './kit/store-profile.ts';
import { router } from './router.ts';

// The API client retries by itself, and reports a lost connection instead of waiting in silence.
const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

interface AdminAppProps {
  /** The store as it was when the page was built. */
  store: StoreProfile;
}

function Screens({ store }: AdminAppProps): ReactElement {
  const current = useQuery({ queryKey: ['store'], queryFn: () => api('GET /store') });
  return (
    <StoreProfileContext value={current.data ?? store}>
      <RouterProvider router={router} />
    </StoreProfileContext>
  );
}

export function AdminApp({ store }: AdminAppProps): ReactElement {
  return (
    <ErrorBoundary>
      <RequireUser role="admin" brand={store.name}>
        <QueryClientProvider client={queryClient}>
          <Screens store={store} />
        </QueryClientProvider>
      </RequireUser>
    </ErrorBoundary>
  );
}
