import type { Needs } from '../resources/needs.ts';

/**
 * The needs to propose for a new release. Its manifest decides, except on frameworks: many scripts
 * choose one at run time, so the list that the seller confirmed stands unless the manifest names
 * one outside it. A file that was not inspected keeps everything.
 */
export function carryNeedsOver(confirmed: Needs | null, suggested: Needs | null): Needs | null {
  if (!confirmed || !suggested) return suggested ?? confirmed;
  const isCovered = suggested.frameworks.every((name) => confirmed.frameworks.includes(name));
  return isCovered ? { ...suggested, frameworks: confirmed.frameworks } : suggested;
}
