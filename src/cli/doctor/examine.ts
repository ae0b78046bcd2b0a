import { connect } from '#server/adapters/supabase/client.ts';
import { type Environment, readConfig } from '#server/platform/config.ts';
import { createServices, type Services } from '#server/platform/services.ts';
import { explain } from '../setup/explain.ts';
import { checkSecretKey, readDeploymentFacts } from '../setup/project.ts';
import {
  failed,
  type Finding,
  ok,
  REDEPLOY,
  run,
  RUN_SETUP,
  skipped,
  type Verdict,
} from './finding.ts';
import type { Trial } from './payment-trials.ts';
import {
  checkAdmin,
  checkBuckets,
  checkGrants,
  checkMigrations,
  checkRowSecurity,
  checkSignUp,
} from './project-checks.ts';
import { checkServices } from './service-checks.ts';
import { checkBulkWorker, checkDeployment, checkHeaders, checkSite } from './site-checks.ts';

export interface Examination extends Pick<Trial, 'offerPayment'> {
  /** An origin. */
  url: string;
  /** The variables that the store should be running with. */
  env: Environment;
}

const CHECK_ADDRESS =
  'Check the address, your connection, and that the site is published in Netlify.';
const CHECK_SUPABASE =
  "Check in Supabase's dashboard that the project is running, with its Data API on.";
const FIND_VARIABLES = `Run doctor in the folder where you ran setup, or name the variables with --file. If they are wrong or lost: ${RUN_SETUP}`;

const REST: Finding = {
  name: 'Other checks',
  ...skipped('They can run once the above is mended.'),
};

async function checkVariables(url: string, env: Environment): Promise<Verdict> {
  if (!env.SUPABASE_URL) return failed("The store's variables were not found.", FIND_VARIABLES);
  const { siteUrl, supabase } = readConfig(env);
  if (siteUrl !== url) {
    return failed(
      `The variables are those of ${siteUrl}.`,
      'Give that address to doctor. If the store has moved, run setup again with the new one.',
    );
  }
  await checkSecretKey(connect(supabase));
  return ok('They are complete, and Supabase accepts the secret key.');
}

/** Says whether the store's own queries can be expected to work. */
async function* checkProject({ config }: Services): AsyncGenerator<Finding, boolean> {
  const client = connect(config.supabase);
  yield run('Public sign-up', CHECK_SUPABASE, () => checkSignUp(config));
  const facts = await readDeploymentFacts(client);
  const migrations = checkMigrations(facts);
  yield { name: 'Migrations', ...migrations };
  if (!facts) return false;
  yield { name: 'Grants', ...checkGrants(facts) };
  yield { name: 'Row security', ...checkRowSecurity(facts) };
  yield run('Buckets', CHECK_SUPABASE, () => checkBuckets(client, config));
  return migrations.status !== 'failed' && facts.closedToApi.length === 0;
}

/** Gives each finding as it is made. What depends on a failed check is left out, and says so. */
export async function* examine({ url, env, offerPayment }: Examination): AsyncGenerator<Finding> {
  const site = await run('Site', CHECK_ADDRESS, () => checkSite(url));
  yield site;
  const variables = await run('Variables', RUN_SETUP, () => checkVariables(url, env));
  yield variables;
  const [isStoreUp, hasVariables] = [site.status === 'ok', variables.status === 'ok'];
  if (isStoreUp) {
    const supabaseUrl = hasVariables ? env.SUPABASE_URL : undefined;
    yield run('Headers', CHECK_ADDRESS, () => checkHeaders(url, supabaseUrl));
    yield run('Bulk work', CHECK_ADDRESS, () => checkBulkWorker(url));
  }

  try {
    const services = hasVariables && createServices(env);
    const isUsable = services && (yield* checkProject(services));
    if (isUsable) {
      yield run('Admin', CHECK_SUPABASE, () => checkAdmin(connect(services.config.supabase)));
      if (isStoreUp) yield run('Deployment', REDEPLOY, () => checkDeployment(url, services));
      yield* checkServices(services, { isStoreUp, offerPayment });
    }
    if (!isUsable || !isStoreUp) yield REST;
  } catch (error) {
    yield { name: 'Database', ...failed(explain(error), CHECK_SUPABASE) };
    yield REST;
  }
}
