/** "12,345". The first use of `Intl` in a page would stall a phone for a tenth of a second. */
export function groupDigits(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}
