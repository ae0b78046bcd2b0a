import { useEffect, useEffectEvent } from 'react';
import type { Pagination } from '#domain/api/paging.ts';

/** Steps back to the last page when this one has emptied, as it does once its last row is gone. */
export function usePageInRange(
  pagination: Pagination | undefined,
  goTo: (page: number) => void,
): void {
  const lastPage = Math.max(1, pagination?.totalPages ?? 1);
  const isBeyond = pagination !== undefined && pagination.page > lastPage;
  const stepBack = useEffectEvent(() => goTo(lastPage));
  useEffect(() => {
    if (isBeyond) stepBack();
  }, [isBeyond]);
}
