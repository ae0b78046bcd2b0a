/** The page on which an owner sees what changed, and downloads any release. */
export function updatesPath(scriptId: string): string {
  return `/updates?script=${encodeURIComponent(scriptId)}`;
}
