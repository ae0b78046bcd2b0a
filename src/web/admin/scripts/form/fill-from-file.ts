import { carryNeedsOver } from '#domain/releases/carry-needs-over.ts';
import type { UploadReport } from '#domain/releases/release.ts';
import type { Needs } from '#domain/resources/needs.ts';
import { needsValuesOf } from '../../releases/needs-values.ts';
import type { FieldName, ScriptValues } from './script-values.ts';

/** `advanced_garage` becomes "Advanced Garage". A pack has no one name to offer. */
function suggestedName({ inspection: { resources } }: UploadReport): string {
  const words = (resources.length === 1 && resources[0]?.name.split(/[-_\s]+/)) || [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

interface Typing {
  values: ScriptValues;
  touched: ReadonlySet<FieldName>;
}

/** Nothing is written over what was typed, and removing the file takes its suggestions away. */
export function fillFromFile(
  { values, touched }: Typing,
  report: UploadReport | undefined,
  confirmed: Needs | null,
): ScriptValues {
  if (!report) return values;
  return {
    ...values,
    ...(!touched.has('name') && { name: values.name || suggestedName(report) }),
    ...(!touched.has('version') && { version: report.version ?? values.version }),
    ...(!touched.has('needs') && { needs: needsValuesOf(carryNeedsOver(confirmed, report.needs)) }),
  };
}
