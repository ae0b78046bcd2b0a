import type { Destination } from '#domain/imports/import.ts';
import { isTransient } from '#web/api/call-rules.ts';
import { api } from '#web/api/client.ts';

export const destination: Destination = {
  readTargets: () => api('GET /admin/imports/targets'),
  previewSales: (sales) => api('POST /admin/imports/preview', { body: { sales } }),
  begin: (body) => api('POST /admin/imports', { body }),
  saveProducts: (id, products) =>
    api('POST /admin/imports/{id}/products', { params: { id }, body: { products } }),
  saveSales: (id, offset, sales) =>
    api('POST /admin/imports/{id}/sales', { params: { id }, body: { offset, sales } }),
  isTransient,
};

/** For queries whose results are large, and hold only for the file that is open. */
export const ONCE = {
  staleTime: 'static',
  gcTime: 0,
  retry: false,
  structuralSharing: false,
} as const;
