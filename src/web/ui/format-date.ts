type Moment = string | number | Date;

/**
 * "Dec 25, 2026", in the reader's time zone. Pre-rendered text must name a zone instead,
 * or it would differ from its hydrated twin.
 */
export function formatDate(moment: Moment, timeZone?: 'UTC'): string {
  const date = new Date(moment);
  if (!timeZone) return date.toLocaleDateString('en-US', { dateStyle: 'medium' });
  // From "Fri, 25 Dec 2026 …", which spares a hydrating page the slow start of `Intl`.
  return date.toUTCString().replace(/^\w+, 0?(\d+) (\w+) (\S+).*/, '$2 $1, $3');
}

/** "Dec 25, 2026, 4:08 PM", in the reader's time zone. */
export function formatDateTime(moment: Moment): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
}
