export const FEED_TYPE = 'application/atom+xml';

export function feedPath(scriptId: string): string {
  return `/api/scripts/${encodeURIComponent(scriptId)}/feed`;
}
