import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AdminScript, ScriptSummary } from '#domain/catalogue/script.ts';
import { api } from '#web/api/client.ts';

export function useScripts(): UseQueryResult<ScriptSummary[]> {
  return useQuery({ queryKey: ['scripts'], queryFn: () => api('GET /admin/scripts') });
}

export function fetchScript(id: string): Promise<AdminScript> {
  return api('GET /admin/scripts/{id}', { params: { id } });
}

export function useScript(id: string): UseQueryResult<AdminScript> {
  return useQuery({ queryKey: ['scripts', id], queryFn: () => fetchScript(id), gcTime: 0 });
}
