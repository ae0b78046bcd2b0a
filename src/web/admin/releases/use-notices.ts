import { useQuery } from '@tanstack/react-query';
import type { NoticeProgress } from '#domain/updates/endpoints.ts';
import { api } from '#web/api/client.ts';

const POLL_MS = 3000;

/** How far the mail about each release has got, kept fresh while any is going out. */
export function useNotices(id: string): NoticeProgress[] {
  const { data = [] } = useQuery({
    queryKey: ['release-notices', id],
    queryFn: () => api('GET /admin/scripts/{id}/notices', { params: { id } }),
    refetchInterval: ({ state }) =>
      state.data?.some(({ finished }) => !finished) ? POLL_MS : false,
  });
  return data;
}
