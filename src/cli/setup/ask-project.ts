import { randomBytes } from 'node:crypto';
import { connect } from '#server/adapters/supabase/client.ts';
import type { Config } from '#server/platform/config.ts';
import { matching, origin } from './answer-checks.ts';
import type { Interview } from './interview.ts';
import { checkDatabase } from './migrate.ts';
import { checkSecretKey } from './project.ts';
import type { Variables } from './variables-file.ts';

const PASSWORD_PLACEHOLDER = ':[YOUR-PASSWORD]@';
const storeKey = matching(/^[0-9a-f]{64}$/i, 'A STORE_KEY is 64 hex digits.');
const singleWord = matching(/^[\w.-]+$/, 'Paste the key alone, with nothing around it.');

export function askProject(interview: Interview): Promise<Config['supabase']> {
  return interview.together(async () => {
    const url = await interview.ask('SUPABASE_URL', origin);
    const secretKey = await interview.ask('SUPABASE_SECRET_KEY', singleWord);
    await checkSecretKey(connect({ url, secretKey }));
    return { url, secretKey };
  });
}

function connectionString(answer: string, projectUrl: string): string {
  const url = URL.parse(answer.replace(PASSWORD_PLACEHOLDER, ':YOUR-PASSWORD@'));
  if (!url?.hostname || !/^postgres(ql)?:$/.test(url.protocol)) {
    throw new Error('Paste it as Supabase shows it, starting with postgresql://.');
  }
  // A hosted project's id is in the direct host, or in the pooler's username.
  const projectId = /^https:\/\/(\w+)\.supabase\.co$/.exec(projectUrl)?.[1];
  if (projectId && !`${url.username}.${url.hostname}`.split('.').includes(projectId)) {
    throw new Error('This connection string is not that of the project whose URL you gave.');
  }
  return url.href;
}

/** The password is asked apart, since its punctuation would break the string. Neither is saved. */
export function askDatabase(interview: Interview, projectUrl: string): Promise<string> {
  return interview.together(async () => {
    const url = new URL(
      await interview.ask('SUPABASE_DB_URL', (answer) => connectionString(answer, projectUrl)),
    );
    if (url.password === 'YOUR-PASSWORD') {
      url.password = encodeURIComponent(await interview.ask('SUPABASE_DB_PASSWORD'));
    }
    await checkDatabase(url.href);
    return url.href;
  });
}

/** A key is made only for a store that has never had one. */
export async function chooseStoreKey(
  interview: Interview,
  { given, saved, isInUse }: { given: Variables; saved: Variables; isInUse: boolean },
): Promise<string> {
  if (!saved.STORE_KEY) {
    const exists = isInUse || given.STORE_KEY;
    return exists ? interview.ask('STORE_KEY', storeKey) : randomBytes(32).toString('hex');
  }
  if (given.STORE_KEY && given.STORE_KEY !== saved.STORE_KEY) {
    throw new Error(
      'The STORE_KEY that you gave is not the saved one, and setup never replaces it.',
    );
  }
  return saved.STORE_KEY;
}
