/** A moment on the seller's clock, as a `datetime-local` field holds it. */
export function toLocalTime(moment: string | null): string {
  if (moment === null) return '';
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Null when the field is empty. */
export function toMoment(localTime: string): string | null {
  return new Date(localTime).toJSON();
}
