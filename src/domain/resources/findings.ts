import { truncate } from '../text/truncate.ts';
import type { Finding } from './inspection.ts';
import { findingLevels } from './inspection.ts';
import { printable } from './text.ts';

const MAX_OF_ONE_CODE = 20;

const at =
  (level: Finding['level']) =>
  (code: string, message: string, path?: string): Finding => ({
    level,
    code,
    message: truncate(printable(message), 700),
    ...(path ? { path: printable(path) } : {}),
  });

export const error = at('error');
export const warning = at('warning');
export const info = at('info');

/** The gravest first, with a long run of one code cut short and counted. */
export function summarise(findings: Finding[]): Finding[] {
  return findingLevels.flatMap((level) => {
    const byCode = new Map<string, Finding[]>();
    for (const finding of findings.filter((each) => each.level === level)) {
      const group = byCode.get(finding.code) ?? [];
      group.push(finding);
      byCode.set(finding.code, group);
    }
    return [...byCode].flatMap(([code, group]) => {
      const more = group.length - MAX_OF_ONE_CODE;
      if (more <= 0) return group;
      return [...group.slice(0, MAX_OF_ONE_CODE), at(level)(code, `And ${more} more like these.`)];
    });
  });
}
