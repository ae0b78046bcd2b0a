import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Category } from '#domain/catalogue/script.ts';
import { api } from '#web/api/client.ts';

export function useCategories(): UseQueryResult<Category[]> {
  return useQuery({ queryKey: ['categories'], queryFn: () => api('GET /admin/categories') });
}
