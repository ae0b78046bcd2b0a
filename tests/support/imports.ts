import type { Watcher } from '#domain/imports/batches.ts';
import type { Destination } from '#domain/imports/import.ts';
import { matchProducts, type ProductChoice } from '#domain/imports/match-products.ts';
import { previewImport } from '#domain/imports/preview-import.ts';
import type { ExportedProduct, ExportedSale } from '#domain/imports/read/types.ts';
import { runImport } from '#domain/imports/run-import.ts';
import { dataFrom } from './api-client.ts';
import { adminAccount, type TestStore, unique } from './store-data.ts';

export const newAddress = () => `${unique('past')}@example.com`;

export function pastSale(email: string, product: string, fields: Partial<ExportedSale> = {}) {
  const facts = { amount: 1999, currency: 'USD', date: '2025-03-14T10:00:00.000Z', buyer: null };
  const sale = { row: 2, key: unique('sale'), email, product, withheld: null, ...facts, ...fields };
  return { ...sale, grants: sale.withheld === null } satisfies ExportedSale;
}

export function pastProduct(name: string, fields: Partial<ExportedProduct> = {}): ExportedProduct {
  const blank = { salePrice: null, sourceId: null, slug: null, summary: '', description: '' };
  return { row: 2, name, price: 1999, categories: [], published: false, ...blank, ...fields };
}

/** The API as the admin screen calls it, at `url` if that is given. */
export async function apiDestination(store: TestStore, url = store.url): Promise<Destination> {
  const { token } = await adminAccount(store);
  const call = (route: string, body?: unknown) => dataFrom(url, route, { token, body });
  return {
    readTargets: () => call('GET /admin/imports/targets'),
    previewSales: (sales) => call('POST /admin/imports/preview', { sales }),
    begin: (start) => call('POST /admin/imports', start),
    saveProducts: (id, products) => call(`POST /admin/imports/${id}/products`, { products }),
    saveSales: (id, offset, sales) => call(`POST /admin/imports/${id}/sales`, { offset, sales }),
    isTransient: (error) => error instanceof TypeError,
  };
}

interface ImportOptions {
  products?: ExportedProduct[];
  /** For every product. */
  choice?: ProductChoice;
}

export async function planImport(
  destination: Destination,
  sales: ExportedSale[],
  { choice, ...given }: ImportOptions = {},
) {
  const names = new Set(sales.map(({ product }) => product));
  const exported = given.products ?? [...names].map((name) => pastProduct(name));
  const products = matchProducts(exported, await destination.readTargets()).map((product) => ({
    ...product,
    choice: choice ?? product.choice,
  }));
  const plan = { fileName: 'sales.csv', format: 'csv-sales' as const, products, sales };
  return {
    products,
    preview: () => previewImport(destination, { products: exported, sales, skipped: [] }, products),
    run: (watcher?: Watcher) => runImport(destination, plan, watcher),
  };
}
