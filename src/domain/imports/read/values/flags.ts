import type { Withheld } from '../types.ts';

const YES =
  /^(?:1(?:[.,]0+)?|true|t|yes|y|x|wahr|ja|vrai|oui|verdadero|verdadeiro|s[ií]|sim|vero|waar)$/i;
const NO = /^(?:|-|0(?:[.,]0+)?|false|f|no|n|falsch|nein|faux|non|falso|não|onwaar|nee)$/i;

/** Spreadsheets write TRUE and FALSE in their own language. An empty cell is a no. */
export function parseFlag(cell: string): boolean | null {
  if (NO.test(cell)) return false;
  return YES.test(cell) ? true : null;
}

/** Whether a mode, or a flag, marks a test. */
export function parseTestMode(cell: string): boolean | null {
  const mode = statusKey(cell);
  if (/^(?:test|sandbox)$/.test(mode)) return true;
  return /^(?:live|production)$/.test(mode) ? false : parseFlag(cell);
}

/** Whether a cell under "Live" marks a real sale. An empty one does not say. */
export function parseLiveMode(cell: string): boolean | null {
  if (cell === '') return null;
  const isTest = parseTestMode(cell);
  return parseFlag(cell) ?? (isTest === null ? null : !isTest);
}

export type Standing = Withheld | 'paid' | 'partly-refunded' | 'dispute-won';

const STATUSES: Record<Standing, string> = {
  paid: `complete, completed, paid, succeeded, success, successful, settled, captured, publish,
    renewal, edd subscription, yes, true, bezahlt, abgeschlossen`,
  'dispute-won': 'dispute won, chargeback won',
  'partly-refunded': 'partially refunded, partly refunded, partial refund, teilweise erstattet',
  refunded: 'refund, refunded, fully refunded, revoked, cancelled, canceled, erstattet, storniert',
  disputed: 'chargeback, charged back, dispute, disputed, dispute lost, chargeback lost, reversed',
  test: 'test, sandbox',
  unpaid: `pending, pending payment, pending checkout, unpaid, failed, declined, denied, abandoned,
    expired, void, voided, on hold, preapproval, trash, no, false, ausstehend, fehlgeschlagen`,
};

export function statusKey(status: string): string {
  return status
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^wc-|[\s._-]/g, '');
}

const standings = new Map(
  (Object.keys(STATUSES) as Standing[]).flatMap((standing) =>
    STATUSES[standing].split(',').map((status) => [statusKey(status), standing] as const),
  ),
);

/** Whether a product's status, or flag, puts it on sale. Anything unfamiliar is a draft. */
export function isPublished(cell: string): boolean {
  return parseFlag(cell) ?? /^(?:publish(?:ed)?|public|active|enabled|live)$/.test(statusKey(cell));
}

export function parseStatus(cell: string): Standing | null {
  return standings.get(statusKey(cell)) ?? null;
}
