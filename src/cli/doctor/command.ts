import { styleText } from 'node:util';
import { readRunningFile } from '#local/store/running-file.ts';
import type { Environment } from '#server/platform/config.ts';
import { explain } from '../setup/explain.ts';
import { readVariables, withoutBlanks } from '../setup/variables-file.ts';
import { examine } from './examine.ts';
import type { Finding } from './finding.ts';

export interface DoctorFlags {
  file: string;
  pay?: boolean;
  json?: boolean;
}

const COLOURS = { ok: 'green', skipped: 'gray', warning: 'yellow', failed: 'red' } as const;
const INDENT = ' '.repeat(25);

function localStoreAt(url: string): Environment | null {
  try {
    const running = readRunningFile(process.env.STORE_DATA || '.data');
    return running.url === url ? running.env : null;
  } catch {
    return null;
  }
}

function describe(finding: Finding): string {
  const { status, name, detail } = finding;
  const line = `${styleText(COLOURS[status], status.padEnd(9))}${name.padEnd(16)}${detail}`;
  if (!('remedy' in finding)) return line;
  return `${line}\nTo mend: ${finding.remedy}`.replaceAll('\n', `\n${INDENT}`);
}

function offerPayment(instruction: string, payUrl: string): void {
  console.error(`\n${instruction} at this address. Doctor waits, then refunds it.\n${payUrl}\n`);
}

/** Gives the exit code. A warning is not a fault. */
export async function doctorCommand(url: string, flags: DoctorFlags): Promise<number> {
  const findings: Finding[] = [];
  const show = flags.json ? console.error : console.log;
  try {
    const env = localStoreAt(url) ?? {
      ...readVariables(flags.file),
      ...withoutBlanks(process.env),
    };
    for await (const finding of examine({
      url,
      env,
      offerPayment: flags.pay ? offerPayment : null,
    })) {
      findings.push(finding);
      show(describe(finding));
    }
  } catch (error) {
    console.error(explain(error));
    if (flags.json) console.log(JSON.stringify({ error: explain(error) }));
    return 1;
  }

  const count = (status: Finding['status']) =>
    findings.filter((row) => row.status === status).length;
  const [faults, warnings] = [count('failed'), count('warning')];
  show(`\nFaults: ${faults}. Warnings: ${warnings}.`);
  if (flags.json) console.log(JSON.stringify({ url, faults, warnings, findings }));
  return faults > 0 ? 1 : 0;
}
