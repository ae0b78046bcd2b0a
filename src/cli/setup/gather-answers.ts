import { connect } from '#server/adapters/supabase/client.ts';
import { PAYPAL_LIVE_URL } from '#server/platform/config.ts';
import { buildHook, matching, origin } from './answer-checks.ts';
import { askDatabase, askProject, chooseStoreKey } from './ask-project.ts';
import { askMail, askPayPal, askStripe, configOf, payPalModeOf } from './ask-services.ts';
import { askFirstAdmin, type FirstAdmin } from './first-admin.ts';
import { createInterview, type Terminal } from './interview.ts';
import { compareHistory } from './migration-files.ts';
import { hasAdmin, readDeploymentFacts } from './project.ts';
import { type Variables, withoutBlanks } from './variables-file.ts';

export interface Answers {
  variables: Variables;
  /** Null when no migration is pending. */
  databaseUrl: string | null;
  /** Null when the store has an admin. */
  admin: FirstAdmin | null;
}

const signingSecret = matching(/^whsec_\S+$/, 'STRIPE_WEBHOOK_SECRET must start with "whsec_".');

/** The mode is kept as an address, and PayPal is live without one. */
function savedPayPalMode({ PAYPAL_CLIENT_ID, PAYPAL_API_URL }: Variables): string {
  if (!PAYPAL_CLIENT_ID && !PAYPAL_API_URL) return '';
  return payPalModeOf(PAYPAL_API_URL ?? PAYPAL_LIVE_URL) ?? '';
}

/** Asks and checks everything, and changes nothing. */
export async function gatherAnswers(
  given: Variables,
  saved: Variables,
  terminal: Terminal | null,
): Promise<Answers> {
  const { STRIPE_API_URL, STRIPE_JS_URL, PAYPAL_API_URL, STRIPE_WEBHOOK_SECRET } = given;
  const variables = {
    ...saved,
    ...withoutBlanks({ STRIPE_API_URL, STRIPE_JS_URL, PAYPAL_API_URL }),
  };
  if (STRIPE_WEBHOOK_SECRET) variables.STRIPE_WEBHOOK_SECRET = signingSecret(STRIPE_WEBHOOK_SECRET);
  const earlier = { ...saved, PAYPAL_MODE: savedPayPalMode(variables) };
  const interview = createInterview(given, earlier, terminal);

  variables.SITE_URL = await interview.ask('SITE_URL', origin);
  const project = await askProject(interview);
  variables.SUPABASE_URL = project.url;
  variables.SUPABASE_SECRET_KEY = project.secretKey;

  const client = connect(project);
  const [facts, isInUse] = await Promise.all([readDeploymentFacts(client), hasAdmin(client)]);
  const { pending } = compareHistory(facts?.migrations ?? []);
  const databaseUrl = pending.length > 0 ? await askDatabase(interview, project.url) : null;
  variables.STORE_KEY = await chooseStoreKey(interview, { given, saved, isInUse });
  // A mistake in the saved file shows here, and is not blamed on the next answer.
  configOf(variables);
  variables.MAX_SCRIPT_FILE_MB = await interview.ask('MAX_SCRIPT_FILE_MB', (answer) => {
    configOf({ ...variables, MAX_SCRIPT_FILE_MB: answer });
    return answer;
  });

  for (const askService of [askStripe, askPayPal, askMail]) {
    Object.assign(variables, await interview.together(() => askService(interview, variables)));
  }
  variables.BUILD_HOOK_URL = await interview.askOptional('BUILD_HOOK_URL', buildHook);
  return { variables, databaseUrl, admin: isInUse ? null : await askFirstAdmin(interview) };
}
