import { intro } from '@clack/prompts';
import type { Environment } from '#server/platform/config.ts';
import { explain } from './explain.ts';
import { MissingAnswer } from './interview.ts';
import { type SetupResult, setUp } from './set-up.ts';

export interface SetupFlags {
  file: string;
  input: boolean;
  json?: boolean;
}

function describe({ migrationsApplied, webhooks, admin, file, nextSteps }: SetupResult): string {
  const rows = {
    Migrations: migrationsApplied.length > 0 ? `${migrationsApplied.length} applied` : 'up to date',
    'Stripe webhook': webhooks.stripe,
    'PayPal webhook': webhooks.paypal,
    'First admin': admin,
    Variables: file,
  };
  return [
    '\nSetup is done.\n',
    ...Object.entries(rows).map(([label, text]) => `  ${label.padEnd(16)}${text}`),
    '\nWhat is left for you:\n',
    ...nextSteps.map((step, index) => `  ${index + 1}. ${step}`),
  ].join('\n');
}

/** Gives the exit code. */
export async function setupCommand(flags: SetupFlags, given: Environment): Promise<number> {
  const canAsk = flags.input && process.stdin.isTTY;
  const terminal = canAsk ? { input: process.stdin, output: process.stderr } : null;
  if (terminal) intro('Scriptyard setup. Nothing changes until the last answer.', terminal);
  try {
    const result = await setUp({ file: flags.file, given, terminal, report: console.error });
    console.log(flags.json ? JSON.stringify(result) : describe(result));
    return 0;
  } catch (error) {
    console.error(explain(error));
    if (flags.json) console.log(JSON.stringify({ error: explain(error) }));
    return error instanceof MissingAnswer ? 2 : 1;
  }
}
