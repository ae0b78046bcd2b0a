import * as z from 'zod/mini';
import {
  type Destination,
  importRecord,
  importTargets,
  saleOutcome,
  settledProduct,
} from '#domain/imports/import.ts';
import type { Database } from '../../adapters/supabase/database.ts';
import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import { describeDraft } from './describe-draft.ts';

const importId = (id: string): string => requireUuid(id, 'Import not found');

/** The steps of an import, for the API and for the terminal, which has no `adminId`. */
export function importDestination(db: Database, adminId?: string): Destination {
  return {
    readTargets: () => db.ask('read_import_targets', {}, importTargets),

    previewSales: (p_sales) => db.ask('preview_sales', { p_sales }, z.array(saleOutcome)),

    begin({ file_name, format, fingerprint, sales_total }) {
      const args = {
        p_file_name: file_name,
        p_format: format,
        p_fingerprint: fingerprint,
        p_sales_total: sales_total,
        p_started_by: adminId,
      };
      return db.ask('begin_import', args, importRecord);
    },

    async saveProducts(id, products) {
      const p_id = importId(id);
      const p_products = await Promise.all(
        products.map(async ({ draft, ...product }) => ({
          ...product,
          ...(draft && { draft: { ...(await describeDraft(draft)) } }),
        })),
      );
      return db.ask('import_products', { p_id, p_products }, z.array(settledProduct));
    },

    saveSales: (id, p_offset, p_sales) =>
      db.ask('import_sales', { p_id: importId(id), p_offset, p_sales }, importRecord),

    isTransient: (error) => error instanceof ApiError && error.code === 'unavailable',
  };
}
