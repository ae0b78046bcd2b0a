import { pictureProblem } from '#domain/settings/picture-address.ts';
import { secretName, type SettingName, type SettingsChange } from '#domain/settings/values.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Config } from '../../platform/config.ts';
import type { Settings } from '../store/settings.ts';
import { destinationOf } from '../store/stored-secrets.ts';
import { fixedSettings, pictureOrigins } from './environment.ts';

export interface Edit {
  change: SettingsChange;
  before: Settings;
  after: Settings;
}

type Problem = [field: SettingName, message: string];

/** While any setting of `when` is set, those of `needs` must be. */
const DEPENDENCIES: { service: string; when: SettingName[]; needs: SettingName[] }[] = [
  {
    service: 'Stripe',
    when: ['stripe_secret_key', 'stripe_webhook_secret'],
    needs: ['stripe_secret_key', 'stripe_webhook_secret'],
  },
  {
    service: 'PayPal',
    when: ['paypal_client_id', 'paypal_client_secret', 'paypal_webhook_id'],
    needs: ['paypal_client_id', 'paypal_client_secret', 'paypal_webhook_id'],
  },
  { service: 'Mail', when: ['smtp_host'], needs: ['mail_from'] },
  { service: 'Mail', when: ['smtp_password'], needs: ['smtp_host', 'smtp_user'] },
  {
    service: 'The licensing service',
    when: ['licensing_enabled', 'licensing_key'],
    needs: ['licensing_url', 'licensing_key'],
  },
];

function isNamed({ secrets = {}, ...values }: SettingsChange, name: string): boolean {
  return name in values || name in secrets;
}

function* incomplete({ change, after }: Edit): Generator<Problem> {
  const values: Partial<Record<SettingName, unknown>> = { ...after, ...after.secrets };
  for (const { service, when, needs } of DEPENDENCIES) {
    const isEdited = [...when, ...needs].some((name) => isNamed(change, name));
    if (!isEdited || !when.some((name) => values[name])) continue;
    for (const name of needs) if (!values[name]) yield [name, `${service} needs this too`];
  }
}

function* misdirected({ change, before, after }: Edit): Generator<Problem> {
  for (const name of secretName.options) {
    const isKept = after.secrets[name] && !isNamed(change, name);
    if (isKept && destinationOf(name, before) !== destinationOf(name, after)) {
      yield [
        name,
        'Type this again, or remove it: a saved secret is never used with a new address',
      ];
    }
  }
}

function* unusableAddresses(config: Config, change: SettingsChange): Generator<Problem> {
  for (const name of ['logo_url', 'favicon_url'] as const) {
    const problem = pictureProblem(change[name] ?? '', pictureOrigins(config));
    if (problem) yield [name, problem];
  }
  // Plain http is for a private network alone, which only the call itself can tell.
  if (config.privateAddresses !== 'off') return;
  const addresses = { ...change, ...change.secrets };
  for (const name of ['licensing_url', 'chat_webhook_url', 'release_webhook_url'] as const) {
    if (/^http:/i.test(addresses[name] ?? '')) yield [name, 'The address must start with https://'];
  }
}

const fieldOf = (name: string) => (secretName.safeParse(name).success ? `secrets.${name}` : name);

/** Refuses with every problem at once, each by its field's name in the request. */
export function requireSoundEdit(config: Config, edit: Edit): void {
  const overruled = Object.entries(fixedSettings(config))
    .filter(([name]) => isNamed(edit.change, name))
    .map(([name, variable]) => [name, `${variable} in the environment decides this`] as const);
  const problems =
    overruled.length > 0
      ? overruled
      : [...unusableAddresses(config, edit.change), ...incomplete(edit), ...misdirected(edit)];

  const [first] = problems;
  if (!first) return;
  const fields = Object.fromEntries(problems.map(([name, message]) => [fieldOf(name), message]));
  throw new ApiError('invalid_input', `${fieldOf(first[0])}: ${first[1]}`, { fields });
}
