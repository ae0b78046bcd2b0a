/** Another store's currency need not be one of ours, or even be known. */
export function formatForeignAmount(amount: number, currency: string | null): string {
  return [amount.toFixed(2), currency].join(' ').trim();
}
