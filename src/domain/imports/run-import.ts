import { truncate } from '../text/truncate.ts';
import { fitting, retrying, type Watcher } from './batches.ts';
import {
  type Destination,
  type ImportRecord,
  PRODUCTS_PER_BATCH,
  SALES_PER_BATCH,
  type SentProduct,
  type SentSale,
} from './import.ts';
import { type PlannedProduct, productKey, toSentProduct } from './match-products.ts';
import { splitSales, toPreviewedSale } from './preview-import.ts';
import type { ExportedSale, ExportFormat } from './read/types.ts';

export interface ImportPlan {
  fileName: string;
  format: ExportFormat;
  products: readonly PlannedProduct[];
  sales: readonly ExportedSale[];
}

async function digestOf(value: unknown): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))));
}

/**
 * Scripts play no part, since a product that is created at first is matched on resuming. Going in
 * steps lets a browser answer its user meanwhile.
 */
async function fingerprintOf({ format, products, sales }: ImportPlan): Promise<string> {
  let digest = await digestOf([format, products.map(({ key }) => key)]);
  for (let offset = 0; offset < sales.length; offset += SALES_PER_BATCH) {
    digest = await digestOf([digest, sales.slice(offset, offset + SALES_PER_BATCH)]);
  }
  return digest;
}

/** Returns the script of each product, by its key. */
async function sendProducts(
  save: (batch: SentProduct[]) => ReturnType<Destination['saveProducts']>,
  products: readonly SentProduct[],
  onSent: (count: number) => void,
): Promise<Map<string, string | null>> {
  const scriptIds = new Map<string, string | null>();
  for (let offset = 0; offset < products.length;) {
    const batch = fitting(products.slice(offset, offset + PRODUCTS_PER_BATCH));
    for (const { key, script_id } of await save(batch)) scriptIds.set(key, script_id);
    offset += batch.length;
    onSent(offset);
  }
  return scriptIds;
}

/** Sends the products, then the sales from wherever an earlier attempt at the same plan stopped. */
export async function runImport(
  destination: Destination,
  plan: ImportPlan,
  watcher: Watcher = {},
): Promise<ImportRecord> {
  const { wanted } = splitSales(plan.sales, plan.products);
  const total = plan.products.length + wanted.length;
  const start = {
    file_name: truncate(plan.fileName, 255),
    format: plan.format,
    fingerprint: await fingerprintOf({ ...plan, sales: wanted }),
    sales_total: wanted.length,
  };
  let record = await retrying(destination, watcher, () => destination.begin(start));
  const { id } = record;

  const scriptIds = await sendProducts(
    (batch) => retrying(destination, watcher, () => destination.saveProducts(id, batch)),
    plan.products.map(toSentProduct),
    (done) => watcher.onProgress?.({ done, total }),
  );
  function describe(sale: ExportedSale): SentSale {
    const script_id = scriptIds.get(productKey(sale.product));
    if (!script_id) throw new Error(`The product of row ${sale.row} has no script.`);
    return { ...toPreviewedSale(sale, script_id), script_id };
  }

  while (record.finished_at === null) {
    const offset = record.sales_done;
    const batch = fitting(wanted.slice(offset, offset + SALES_PER_BATCH).map(describe));
    record = await retrying(destination, watcher, () => destination.saveSales(id, offset, batch));
    watcher.onProgress?.({ done: plan.products.length + record.sales_done, total });
  }
  return record;
}
