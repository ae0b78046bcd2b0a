import { readFile } from 'node:fs/promises';
import type { Finding } from '#domain/resources/inspection.ts';
import { TOKEN_PREFIX } from '#domain/tokens/api-token.ts';
import { typedPath } from '../typed-path.ts';
import { type Outcome, publish } from './publish.ts';
import { PublishError } from './publish-error.ts';
import { prepareFile } from './release-file.ts';
import { connectToStore } from './store-client.ts';

export interface PublishFlags {
  store: string;
  script: string;
  version?: string;
  changelog?: string;
  changelogFile?: string;
  security?: boolean;
  notify: boolean;
  acceptWarnings?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

/** Any other failure is a refusal, and exits with 1. */
const EXIT_CODES: Record<string, number> = {
  usage: 2,
  unavailable: 3,
  internal_error: 3,
  rate_limited: 3,
};

const ENDINGS: Record<Outcome['status'], string> = {
  published: 'is published.',
  unchanged: 'is already published, with the same contents. Nothing changed.',
  ready: 'is ready to publish. Nothing was uploaded.',
};

function readToken(): string {
  const token = process.env.SCRIPTYARD_TOKEN?.trim() ?? '';
  if (token.startsWith(TOKEN_PREFIX) && /^[\w-]+$/.test(token)) return token;
  throw new PublishError('usage', 'Set SCRIPTYARD_TOKEN to a token from Admin > API Tokens.');
}

async function publishPath(path: string, flags: PublishFlags): Promise<Outcome> {
  const store = connectToStore({ store: flags.store, script: flags.script, token: readToken() });
  const changelog = flags.changelogFile
    ? await readFile(typedPath(flags.changelogFile), 'utf8')
    : flags.changelog;
  return publish(store, await prepareFile(typedPath(path)), {
    version: flags.version,
    changelog,
    is_security_fix: flags.security,
    notify: flags.notify,
    accept_warnings: flags.acceptWarnings,
    dryRun: flags.dryRun === true,
  });
}

function explain(error: unknown): PublishError {
  if (error instanceof PublishError) return error;
  if (error instanceof Error && 'syscall' in error)
    return new PublishError('usage', `A file could not be read. ${error.message}`);
  throw error;
}

function printFindings(findings: Finding[]): void {
  for (const { level, code, message } of findings)
    console.error(`${level.padEnd(9)}${message} [${code}]`);
}

export async function runPublish(path: string, flags: PublishFlags): Promise<void> {
  const result = await publishPath(path, flags).catch(explain);
  if (!flags.json) printFindings(result.findings);

  if (result instanceof PublishError) {
    const { code, message, findings } = result;
    if (flags.json)
      console.log(JSON.stringify({ status: 'failed', code, message, findings }, null, 2));
    else console.error(`Not published. ${message}`);
    process.exitCode = EXIT_CODES[code] ?? 1;
  } else if (flags.json) {
    console.log(JSON.stringify(result, null, 2));
  } else {
    console.log(
      `${flags.script} ${result.version} ${ENDINGS[result.status]}\nSHA-256 ${result.sha256}`,
    );
  }
}
