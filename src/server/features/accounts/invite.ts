import type { Invitation } from '#domain/users/invitation.ts';
import { fieldError } from '../../platform/api-error.ts';
import { randomToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';
import { newLink } from './links.ts';
import { readRegistrationState } from './repository.ts';

/**
 * Returns the new user's id. Nobody knows the password until the mailed link has set one. As in
 * registration, an account that was never proved or used gives way.
 */
export async function invite(
  services: Services,
  { email, username, role = 'user' }: Invitation,
): Promise<string> {
  const { auth, db } = services;
  const addressTaken = fieldError('email', 'That email address is already in use', 'name_taken');
  const state = await readRegistrationState(db, email, username);
  if (state.addressInUse) throw addressTaken;
  if (state.usernameTaken) {
    throw fieldError('username', 'That username is already taken', 'name_taken');
  }

  if (state.replaces !== null) await auth.deleteUser(state.replaces);
  // The prefix meets any password rule that the Supabase project may have.
  const id = await auth.createUser(email, `aA1!${randomToken()}`);
  if (id === null) throw addressTaken;
  try {
    await db.run('create_invited_profile', {
      p_id: id,
      p_email: email,
      p_username: username,
      p_role: role,
      p_link: newLink(services, 'invite'),
    });
    return id;
  } catch (error) {
    await auth.deleteUser(id);
    throw error;
  }
}

export function inviteAgain(services: Services, userId: string): Promise<void> {
  const args = { p_user_id: userId, p_link: newLink(services, 'invite') };
  return services.db.run('send_invitation', args);
}
