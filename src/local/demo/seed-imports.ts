import { matchProducts } from '#domain/imports/match-products.ts';
import { readExport } from '#domain/imports/read/read-export.ts';
import { runImport } from '#domain/imports/run-import.ts';
import { importDestination } from '#server/features/imports/destination.ts';
import type { Services } from '#server/platform/services.ts';

const DEMO_EXPORT = `Id,Email,Product,Amount,Currency,Date,Status
demo-1,past-buyer@example.com,Advanced Garage,24.99,USD,2025-03-14,Complete
demo-2,past-buyer@example.com,City Banking,19.99,USD,2025-06-21,Complete
demo-3,refunded-buyer@example.com,City Banking,19.99,USD,2025-07-30,Refund
`;

/** Nobody holds these addresses, so registering one shows how a past buyer gets their scripts. */
export async function seedImports({ db }: Services): Promise<void> {
  const reading = readExport(new TextEncoder().encode(DEMO_EXPORT));
  if (!reading.ok) throw new Error(reading.reason);
  const destination = importDestination(db);
  await runImport(destination, {
    fileName: 'demo-sales.csv',
    format: reading.format,
    products: matchProducts(reading.products, await destination.readTargets()),
    sales: reading.sales,
  });
}
