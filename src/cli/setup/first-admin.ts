import type * as z from 'zod/mini';
import { registrationInput } from '#domain/accounts/forms.ts';
import { createAuth } from '#server/adapters/supabase/auth.ts';
import { connect } from '#server/adapters/supabase/client.ts';
import type { Config } from '#server/platform/config.ts';
import { fitting } from './answer-checks.ts';
import type { Interview } from './interview.ts';

export type FirstAdmin = z.output<typeof registrationInput>;

export async function askFirstAdmin(interview: Interview): Promise<FirstAdmin> {
  const { email, username, password } = registrationInput.shape;
  return {
    email: await interview.ask('ADMIN_EMAIL', fitting(email)),
    username: await interview.ask('ADMIN_USERNAME', fitting(username)),
    password: await interview.askTwice('ADMIN_PASSWORD', fitting(password)),
  };
}

export async function createFirstAdmin(
  project: Config['supabase'],
  { email, username, password }: FirstAdmin,
): Promise<void> {
  const client = connect(project);
  const auth = createAuth(client);

  // A stranger may have registered the address first, so only its password claims an account.
  // That also resumes a run which stopped between the two steps.
  async function claimAccount(): Promise<string> {
    const session = await auth.signIn(email, password, '127.0.0.1');
    if (!session) {
      throw new Error(
        "An account has the admin's address but another password. Give its password, or delete it in Supabase under Authentication, Users.",
      );
    }
    await auth.signOut(session.accessToken);
    return session.userId;
  }

  const id = (await auth.createUser(email, password)) ?? (await claimAccount());
  const email_verified_at = new Date().toISOString();
  const { error } = await client
    .rest()
    .from('profiles')
    .upsert({ id, email, username, role: 'admin', status: 'active', email_verified_at });
  if (error?.code === '23505') throw new Error("The admin's username is taken; choose another.");
  if (error) throw new Error(`The admin could not be saved: ${error.message}`);
}
