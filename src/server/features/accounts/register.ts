import { fieldError } from '../../platform/api-error.ts';
import { countAttempt } from '../../platform/rate-limits.ts';
import { hashToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';
import { registrationLimits } from './limits.ts';
import { newLink } from './links.ts';
import { readRegistrationState } from './repository.ts';
import { logIn, type OpenedSession } from './sessions.ts';

interface Registration {
  username: string;
  email: string;
  password: string;
  ip: string;
  /** The value of the registration cookie. */
  browserMark: string;
}

/** False if the address is taken. */
async function createAccount(services: Services, registration: Registration): Promise<boolean> {
  const { auth, db } = services;
  const id = await auth.createUser(registration.email, registration.password);
  if (id === null) return false;
  try {
    await db.run('create_profile', {
      p_id: id,
      p_email: registration.email,
      p_username: registration.username,
      p_registration_hash: hashToken(registration.browserMark),
      p_link: newLink(services, 'verify'),
    });
    return true;
  } catch (error) {
    await auth.deleteUser(id);
    throw error;
  }
}

/**
 * Returns a session only when verification is off. With it on, an address that is taken gets the
 * same answer as a new one, and its owner is told by mail.
 */
export async function register(
  services: Services,
  registration: Registration,
): Promise<OpenedSession | null> {
  const { email, username, ip } = registration;
  await countAttempt(services, registrationLimits(email, ip));
  const state = await readRegistrationState(services.db, email, username);
  if (state.usernameTaken) {
    throw fieldError('username', 'That username is already taken', 'name_taken');
  }

  if (state.replaces !== null) await services.auth.deleteUser(state.replaces);
  const created = !state.addressInUse && (await createAccount(services, registration));

  if (!state.requireVerification) {
    if (!created) throw fieldError('email', 'That email address is already in use', 'name_taken');
    return logIn(services, registration);
  }
  if (!created) {
    await services.db.run('send_account_notice', {
      p_email: email,
      p_notice: 'already_registered',
    });
  }
  return null;
}
