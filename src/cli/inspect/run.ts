import { resolve } from 'node:path';
import { error } from '#domain/resources/findings.ts';
import type { Finding, Inspection, Resource } from '#domain/resources/inspection.ts';
import { installOrderOf, suggestNeeds } from '#domain/resources/suggest.ts';
import { withSmallHeap } from '#server/features/inspection/small-heap.ts';
import { inspectPath } from './inspect-path.ts';

export interface InspectFlags {
  json?: boolean;
  strict?: boolean;
}

function describeResource(resource: Resource): string {
  const rows = (['games', 'dependencies', 'provides', 'constraints'] as const)
    .filter((field) => resource[field].length > 0)
    .map((field) => `  ${field.padEnd(14)}${resource[field].join(', ')}`);
  return [`${resource.name} ${resource.version ?? '(no version)'}`, ...rows].join('\n');
}

function describe(inspection: Inspection): string {
  const { resources, sql_files } = installOrderOf(inspection);
  const steps = [
    ...sql_files.map((path) => `  import ${path}`),
    ...resources.map((name) => `  ensure ${name}`),
  ];
  const findings = inspection.findings.map(
    ({ level, code, message }) => `${level.padEnd(9)}${message} [${code}]`,
  );
  return [
    ...inspection.resources.map(describeResource),
    ...(steps.length > 0 ? [['Install order', ...steps].join('\n')] : []),
    findings.join('\n') || 'No problems found.',
  ].join('\n\n');
}

async function inspectOrExplain(path: string): Promise<Inspection> {
  try {
    // npm runs a script in the package's folder, and says where it was called from.
    const from = process.env.npm_lifecycle_event === 'cli' ? process.env.INIT_CWD : undefined;
    return await withSmallHeap(() => inspectPath(resolve(from ?? '.', path)));
  } catch (cause) {
    if (!(cause instanceof Error && 'syscall' in cause && 'code' in cause)) throw cause;
    const reason = cause.code === 'ENOENT' ? 'there is no such file or folder' : cause.message;
    const findings = [error('unreadable', `Cannot read ${path}: ${reason}.`)];
    return { inspected: false, resources: [], findings, sql_files: [] };
  }
}

export async function runInspect(path: string, { json, strict }: InspectFlags): Promise<void> {
  const inspection = await inspectOrExplain(path);
  const { resources, findings, ...rest } = inspection;
  const report = { resources, findings, ...rest, needs: suggestNeeds(inspection) };
  console.log(json ? JSON.stringify(report, null, 2) : describe(inspection));

  const fails = ({ level }: Finding): boolean =>
    level === 'error' || (level === 'warning' && strict === true);
  if (findings.some(fails)) process.exitCode = 1;
}
