import { fitting, retrying, type Watcher } from './batches.ts';
import {
  type Destination,
  type PreviewedSale,
  type SaleOutcome,
  SALES_PER_BATCH,
} from './import.ts';
import { type PlannedProduct, productKey } from './match-products.ts';
import type { Contents, ExportedSale } from './read/types.ts';
import { statusNames } from './wording.ts';

export type Verdict = 'new' | 'changed' | 'known' | 'skipped';

/** One sale, or one row that could not be read. */
export interface PreviewLine {
  row: number;
  sale: ExportedSale | null;
  reason: string;
}

export type Preview = Record<Verdict, PreviewLine[]>;

export function toPreviewedSale(sale: ExportedSale, scriptId: string | null): PreviewedSale {
  return {
    key: sale.key,
    email: sale.email,
    product_key: productKey(sale.product),
    script_id: scriptId,
    amount_cents: sale.amount,
    currency: sale.currency,
    sold_at: sale.date,
    status: sale.withheld ?? (sale.disputeWon ? 'won' : 'paid'),
  };
}

/** The sales of the products that are not skipped, and the rest. */
export function splitSales(
  sales: readonly ExportedSale[],
  products: readonly PlannedProduct[],
): { wanted: ExportedSale[]; unwanted: ExportedSale[] } {
  const skipped = new Set(products.filter((p) => p.choice.action === 'skip').map(({ key }) => key));
  const { wanted = [], unwanted = [] } = Object.groupBy(sales, ({ product }) =>
    skipped.size > 0 && skipped.has(productKey(product)) ? 'unwanted' : 'wanted',
  );
  return { wanted, unwanted };
}

function explain(outcome: SaleOutcome, { withheld }: ExportedSale): [Verdict, string] {
  const effect = withheld
    ? `${statusNames[withheld]}, so it grants nothing.`
    : 'Paid, so it grants the script.';
  switch (outcome) {
    case 'new':
      return ['new', effect];
    case 'changed':
      return [
        'changed',
        `Its status, script, amount or date differs from the last import. ${effect}`,
      ];
    case 'known':
      return ['known', 'Already imported.'];
    case 'outdated':
      return ['skipped', 'Already imported with a later status, which stays.'];
    case 'conflict':
      return ['skipped', 'A sale with this id was already imported for another address.'];
    case 'erased':
      return ['skipped', "This buyer's data was erased, and is not brought back."];
  }
}

/** Asks the store about every sale, and writes nothing. */
export async function previewImport(
  destination: Destination,
  contents: Contents,
  products: readonly PlannedProduct[],
  watcher: Watcher = {},
): Promise<Preview> {
  const { wanted, unwanted } = splitSales(contents.sales, products);
  const scriptIds = new Map(
    products.map(({ key, choice }) => [key, choice.action === 'match' ? choice.scriptId : null]),
  );
  const describe = (sale: ExportedSale): PreviewedSale =>
    toPreviewedSale(sale, scriptIds.get(productKey(sale.product)) ?? null);
  const skipped: PreviewLine[] = [
    ...contents.skipped.map(({ row, reason }) => ({ row, sale: null, reason })),
    ...unwanted.map((sale) => ({ row: sale.row, sale, reason: 'Its product is skipped.' })),
  ];
  const preview: Preview = { new: [], changed: [], known: [], skipped };

  for (let done = 0; done < wanted.length;) {
    const sales = wanted.slice(done, done + SALES_PER_BATCH);
    const batch = fitting(sales.map(describe));
    const outcomes = await retrying(destination, watcher, () => destination.previewSales(batch));
    for (const [index, sale] of sales.entries()) {
      const outcome = outcomes[index];
      if (!outcome) break;
      const [verdict, reason] = explain(outcome, sale);
      preview[verdict].push({ row: sale.row, sale, reason });
    }
    done += batch.length;
    watcher.onProgress?.({ done, total: wanted.length });
  }
  skipped.sort((one, other) => one.row - other.row);
  return preview;
}
