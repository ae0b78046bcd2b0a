import type { Finding, Inspection } from '../resources/inspection.ts';
import { versionFindings } from '../resources/suggest.ts';

/** All that there is to say about publishing the file under this version. */
export function findingsFor(inspection: Inspection, version: string): Finding[] {
  return [...inspection.findings, ...versionFindings(inspection, version)];
}

export const hasErrors = (findings: readonly Finding[]): boolean =>
  findings.some(({ level }) => level === 'error');

export const hasWarnings = (findings: readonly Finding[]): boolean =>
  findings.some(({ level }) => level === 'warning');
