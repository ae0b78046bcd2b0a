import type { Client } from '#server/adapters/supabase/client.ts';
import { buckets } from '#server/adapters/supabase/storage.ts';
import type { Config } from '#server/platform/config.ts';
import { compareHistory } from '../setup/migration-files.ts';
import { CLOSE_SIGN_UP, type DeploymentFacts, hasAdmin, isSignUpOpen } from '../setup/project.ts';
import { failed, ok, RUN_SETUP, type Verdict, warning } from './finding.ts';

const inSqlEditor = (statements: string[]): string =>
  ["Run this in Supabase's SQL Editor:", ...statements].join('\n');

export function checkMigrations(facts: DeploymentFacts | null): Verdict {
  if (!facts)
    return failed('The database is empty, or older than this copy of the store.', RUN_SETUP);
  const { pending, unknown } = compareHistory(facts.migrations);
  if (pending.length > 0) {
    return failed(`Not applied: ${pending.map(({ name }) => name).join(', ')}.`, RUN_SETUP);
  }
  if (unknown.length > 0) {
    return warning(
      `The database has migrations that this copy of the store lacks: ${unknown.join(', ')}.`,
      'Update this copy to the version that is deployed.',
    );
  }
  return ok(`All ${facts.migrations.length} are applied.`);
}

export function checkGrants({ openToBrowsers, closedToApi }: DeploymentFacts): Verdict {
  const faults = [
    openToBrowsers.length > 0 && `Open to browsers: ${openToBrowsers.join(', ')}.`,
    closedToApi.length > 0 && `Closed to the store: ${closedToApi.join(', ')}.`,
  ].filter(Boolean);
  if (faults.length === 0) return ok('The store reaches everything, and browsers nothing.');
  const rightsOn = (name: string) =>
    name.startsWith('table') ? 'select, insert, update, delete' : 'execute';
  return failed(
    faults.join(' '),
    inSqlEditor([
      ...openToBrowsers.map((name) => `revoke all on ${name} from public, anon, authenticated;`),
      ...closedToApi.map((name) => `grant ${rightsOn(name)} on ${name} to service_role;`),
    ]),
  );
}

export function checkRowSecurity({ withoutRowSecurity, policies }: DeploymentFacts): Verdict {
  const faults = [
    withoutRowSecurity.length > 0 && `It is off for ${withoutRowSecurity.join(', ')}.`,
    policies.length > 0 && `The store has no policies, but there are: ${policies.join(', ')}.`,
  ].filter(Boolean);
  if (faults.length === 0) return ok('It is on for every table, and no policy opens one.');
  return failed(
    faults.join(' '),
    inSqlEditor([
      ...withoutRowSecurity.map((name) => `alter table ${name} enable row level security;`),
      ...policies.map((policy) => `drop policy ${policy};`),
    ]),
  );
}

export async function checkBuckets(client: Client, config: Config): Promise<Verdict> {
  const { data, error } = await client.storage.listBuckets();
  if (error) throw error;
  const faults = buckets.flatMap((name) => {
    const found = data.find(({ id }) => id === name);
    const isPublic = name === 'media';
    const access = isPublic ? 'public' : 'private';
    if (!found)
      return { fault: `${name} is missing`, fix: `create a ${access} bucket named ${name}` };
    if (found.public !== isPublic) {
      return { fault: `${name} is not ${access}`, fix: `make ${name} ${access}` };
    }
    if (!isPublic && (found.file_size_limit ?? Infinity) < config.maxScriptBytes) {
      return {
        fault: `${name} refuses the largest scripts`,
        fix: `lift the size limit of ${name}`,
      };
    }
    return [];
  });
  if (faults.length === 0) return ok('Pictures are public, and script files private.');
  return failed(
    `The bucket ${faults.map(({ fault }) => fault).join(', and ')}.`,
    `In Supabase, under Storage, ${faults.map(({ fix }) => fix).join(', and ')}.`,
  );
}

export async function checkSignUp({ supabase }: Config): Promise<Verdict> {
  return (await isSignUpOpen(supabase))
    ? failed("Anyone can make an account at Supabase, past the store's own checks.", CLOSE_SIGN_UP)
    : ok('Accounts can be made only through the store.');
}

export async function checkAdmin(client: Client): Promise<Verdict> {
  return (await hasAdmin(client))
    ? ok('The store has an admin.')
    : failed('Nobody can sign in to the admin.', RUN_SETUP);
}
