/** Cuts text to at most `max` characters, ellipsis included, without splitting one in half. */
export function truncate(value: string, max: number): string {
  if (value.length <= max) return value;
  const kept = value.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, '');
  return `${kept.trimEnd()}…`;
}
