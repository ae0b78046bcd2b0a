import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AdaptationQueue, AdaptationSettings } from '#domain/adaptations/adaptation.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { api } from '#web/api/client.ts';

export function useQueue(
  status: AdaptationQueue,
  page: number,
): UseQueryResult<ReplyOf<'GET /admin/adaptations'>> {
  return useQuery({
    queryKey: ['adaptations', status, page],
    queryFn: () => api('GET /admin/adaptations', { query: { status, page: String(page) } }),
  });
}

export function useAdaptationSettings(): UseQueryResult<AdaptationSettings> {
  return useQuery({
    queryKey: ['adaptation-settings'],
    queryFn: () => api('GET /admin/adaptation-settings'),
  });
}
