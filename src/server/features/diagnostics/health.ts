import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import type { Check } from '#domain/diagnostics/endpoints.ts';
import { MEGABYTE } from '#domain/uploads/upload-kinds.ts';
import { checkMailServer } from '../../adapters/mail/smtp.ts';
import { describeError, redact } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { connectionOf, readStored } from '../discord/connection.ts';
import { findProblems } from '../discord/examine-server.ts';
import { requireMailServer } from '../integrations/mail.ts';
import { providerTrials } from '../integrations/try-integration.ts';
import type { ProviderName } from '../payments/payment.ts';
import { readSiteStatus } from '../site/rebuilds.ts';
import { payPalConnection, stripeConnection } from '../store/connections.ts';
import { readSettings, type Settings } from '../store/settings.ts';
import { configurationConcerns } from './configuration.ts';

type Finding = Omit<Check, 'name'>;

const databaseFacts = z.object({
  version: z.string(),
  bytes: z.number(),
  failedTasks: z.int(),
  overdueTasks: z.int(),
  failedWebhooks: z.int(),
});

const NOT_SET_UP: Finding = { status: 'off', detail: 'Not set up.' };
const ok = (detail: string): Finding => ({ status: 'ok', detail });

function warnOf(concerns: (string | false)[], otherwise: string): Finding {
  const detail = concerns.filter(Boolean).join(' ');
  return detail ? { status: 'warning', detail } : ok(otherwise);
}

async function checkStorage({ storage }: Services): Promise<Finding> {
  const key = randomUUID();
  await storage.put('staging', key, Buffer.from(key), 'text/plain');
  const bytes = await storage
    .read('staging', key, 0, key.length)
    .finally(() => storage.remove('staging', [key]));
  if (Buffer.from(bytes).toString() !== key) throw new Error('A file came back changed.');
  return ok('A file was written, read back and removed.');
}

async function checkProvider(
  services: Services,
  settings: Settings,
  name: ProviderName,
): Promise<Finding> {
  const connection = name === 'stripe' ? stripeConnection : payPalConnection;
  if (!connection(services, settings)) return NOT_SET_UP;
  const detail = await providerTrials[name](services, settings);
  if (settings[`${name}_enabled`]) return ok(detail);
  return { status: 'off', detail: `Not offered for new checkouts. ${detail}` };
}

async function checkMail(services: Services, settings: Settings): Promise<Finding> {
  const server = requireMailServer(services, settings);
  await checkMailServer(server);
  return ok(`Connected to ${server.host}, port ${server.port}.`);
}

async function checkDiscord(services: Services): Promise<Finding> {
  if (!connectionOf(services, await readStored(services))) return NOT_SET_UP;
  return warnOf(await findProblems(services), 'The bot can give every role that you chose.');
}

async function checkRebuilds(services: Services): Promise<Finding> {
  const site = await readSiteStatus(services);
  if (site.lastRebuildError) throw new Error(`It did not start: ${site.lastRebuildError}`);
  const isCapped = site.hasWaitingEdits && site.rebuildsThisMonth >= site.monthlyCap;
  return warnOf(
    [
      !site.canRebuild && 'Set BUILD_HOOK_URL so that the store can rebuild its pages.',
      isCapped && 'Edits are waiting, but this month’s automatic rebuilds are used up.',
    ],
    site.lastRebuildAt
      ? `The host accepted the request of ${new Date(site.lastRebuildAt).toUTCString()}.`
      : 'None has been requested yet.',
  );
}

function checkQueues(facts: z.output<typeof databaseFacts>): Finding {
  return warnOf(
    [
      facts.failedWebhooks > 0 && `Failed webhooks: ${facts.failedWebhooks}.`,
      facts.failedTasks > 0 && `Failed outbox tasks: ${facts.failedTasks}.`,
      facts.overdueTasks > 0 &&
        'Tasks are overdue. Check that the scheduled and background functions run.',
    ],
    'No webhook or outbox task has failed.',
  );
}

/** One part's failure is its finding, and does not hide the others. */
async function named(name: string, finding: Finding | Promise<Finding>): Promise<Check> {
  try {
    return { name, ...(await finding) };
  } catch (error) {
    return { name, status: 'failed', detail: redact(describeError(error)) };
  }
}

export async function checkHealth(services: Services): Promise<Check[]> {
  const startedAt = performance.now();
  const settings = await readSettings(services);
  const ms = Math.round(performance.now() - startedAt);
  const facts = await services.db.ask('database_facts', {}, databaseFacts);
  const size = `${Math.round(facts.bytes / MEGABYTE)} MB`;
  const concerns = configurationConcerns(services, settings);

  return Promise.all([
    named('Configuration', warnOf(concerns, `Complete, for ${services.config.siteUrl}.`)),
    named('Database', ok(`PostgreSQL ${facts.version} holds ${size}, and answered in ${ms} ms.`)),
    named('Storage', checkStorage(services)),
    named('Stripe', checkProvider(services, settings, 'stripe')),
    named('PayPal', checkProvider(services, settings, 'paypal')),
    named('Mail', checkMail(services, settings)),
    named('Discord', checkDiscord(services)),
    named('Queues', checkQueues(facts)),
    named('Last rebuild', checkRebuilds(services)),
  ]);
}
