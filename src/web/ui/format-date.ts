type Moment = string | number | Date;

/**
 * "Dec 25, 2026", in the reader's time zone. Pre-rendered text must name a zone instead,
 * or it would differ from its hydrated twin.
 */
export function formatDate(moment: Moment, timeZone?: string): string {
  return new Date(moment).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone });
}

/** "Dec 25, 2026, 4:08 PM", in the reader's time zone. */
export function formatDateTime(moment: Moment): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
}
