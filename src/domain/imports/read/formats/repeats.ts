import type { Cents } from '../../../money/money.ts';
import type { Sheet } from '../sheet.ts';
import type { ExportedSale } from '../types.ts';

export interface SaleLine extends Omit<ExportedSale, 'row' | 'key' | 'grants'> {
  /** The other store's id for the order, if the file says. */
  order: string | null;
  /** The amount was negative, so the row is about another sale and is none itself. */
  isReturn?: boolean;
}

export interface Entry extends SaleLine {
  row: number;
  /** Its place among the products of its row. */
  position: number;
  /** How many of those before it have the same name. */
  copy: number;
  /** What other rows have given back. */
  returned: Cents;
}

const isReversal = ({ withheld }: Entry): boolean =>
  withheld === 'refunded' || withheld === 'disputed';

/** Where dates do not tell: a sale comes before its reversal, and that before a won dispute. */
function stageOf(entry: Entry): number {
  if (entry.disputeWon) return 3;
  return entry.isReturn ? 2 : Number(isReversal(entry));
}

function reverse(sale: Entry, { withheld, amount }: Entry): string {
  if (withheld === 'disputed') {
    sale.disputeWon = false;
    if (sale.withheld !== 'refunded') sale.withheld = withheld;
  } else {
    sale.returned += amount === 0 ? sale.amount : amount;
    if (sale.returned < sale.amount) return `It refunds only part of the sale in row ${sale.row}.`;
    sale.withheld = withheld;
  }
  return `It takes back the sale in row ${sale.row}, which now counts as ${sale.withheld}.`;
}

/** Applies a later row to the sale that it is about, and says what came of it. */
function amend(sale: Entry, later: Entry): string {
  if (isReversal(later)) return reverse(sale, later);
  const repeats = `It repeats the sale in row ${sale.row}`;
  if (later.disputeWon) sale.disputeWon = true;
  const lifted = later.disputeWon ? ['unpaid', 'disputed'] : ['unpaid'];
  if (later.withheld !== null || !lifted.includes(sale.withheld ?? '')) return `${repeats}.`;
  sale.withheld = null;
  return `${repeats}, which now counts as paid.`;
}

const NO_SALE =
  'It gives money back, but no earlier sale in the file has its address, product and amount. ' +
  "Mark the sale's own row.";

/** Some stores give a refund, a dispute or a retry a row of its own. Returns the sales alone. */
export function foldRepeats(sheet: Sheet, entries: Entry[]): Entry[] {
  const byOrder = new Map<string, Entry>();
  const byContent = new Map<string, Entry[]>();
  const sales = new Set<Entry>();
  const inTime = entries.toSorted(
    (a, b) => Date.parse(a.date) - Date.parse(b.date) || stageOf(a) - stageOf(b),
  );

  for (const entry of inTime) {
    const bought = `${entry.email}\n${entry.product.toLowerCase()}`;
    const line = entry.order && `${entry.order}\n${bought}\n${entry.copy}`;
    const content = `${bought}\n${entry.amount}`;
    const alike = byContent.get(content) ?? [];
    let sale = line ? byOrder.get(line) : undefined;
    if (!sale && entry.isReturn) {
      do sale = alike.pop();
      while (sale && (sale.returned > 0 || sale.withheld === 'unpaid' || sale.withheld === 'test'));
    }

    if (sale || entry.isReturn) {
      sheet.skipped.push({ row: entry.row, reason: sale ? amend(sale, entry) : NO_SALE });
      if (sale && line) byOrder.set(line, sale);
      continue;
    }
    if (isReversal(entry) && alike.at(-1)?.withheld === null) {
      sheet.notes.add(
        'A refund or chargeback with a positive amount and no earlier id was taken as a sale of ' +
          "its own, so the buyer's earlier purchase of that product still grants.",
      );
    }
    sales.add(entry);
    if (line) byOrder.set(line, entry);
    alike.push(entry);
    byContent.set(content, alike);
  }
  return entries.filter((entry) => sales.has(entry));
}
