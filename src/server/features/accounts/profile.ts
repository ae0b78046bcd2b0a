import { randomUUID } from 'node:crypto';
import type * as z from 'zod/mini';
import type { profileInput } from '#domain/accounts/forms.ts';
import type { User } from '#domain/accounts/user.ts';
import { MAX_AVATAR_BYTES } from '#domain/uploads/upload-kinds.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import { countAttempt } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { imageTypeOf } from '../uploads/file-types.ts';
import { avatarLimits, mailedLinkLimits } from './limits.ts';
import { newLink, usableLink, useLink } from './links.ts';
import { type ProfileChanges, saveProfile } from './repository.ts';
import { requirePassword } from './sessions.ts';

export async function updateProfile(
  services: Services,
  user: User,
  input: z.output<typeof profileInput>,
  ip: string,
): Promise<User> {
  const changes: ProfileChanges = {
    username: input.username,
    ...(input.first_name !== undefined && { first_name: input.first_name ?? '' }),
    ...(input.last_name !== undefined && { last_name: input.last_name ?? '' }),
    // Only an upload sets the picture, so nobody can claim, and then delete, another's file.
    ...(input.profile_image === null && { profile_image: null }),
  };
  if (input.email === user.email) return saveProfile(services.db, user.id, changes);

  await countAttempt(services, mailedLinkLimits(input.email, ip));
  const link = newLink(services, 'change_email');
  return saveProfile(services.db, user.id, { ...changes, email: input.email }, link);
}

/**
 * Returns the new address. Without the password, a stolen token could move an account for good,
 * and a stranger could have someone else's click prove the address of the stranger's account.
 */
export async function confirmAddress(
  services: Services,
  token: string,
  attempt: { password: string; ip: string },
): Promise<string> {
  const { userId, email, accountEmail } = await usableLink(services, token, 'change_email');
  await requirePassword(services, { ...attempt, email: accountEmail });
  await useLink(services, token, 'change_email', async () => {
    if (!(await services.auth.setEmail(userId, email))) {
      throw new ApiError('name_taken', 'Another account already uses this email address.');
    }
    await services.db.run('change_address', { p_user_id: userId, p_email: email });
  });
  return email;
}

/** Returns the picture's file name. */
export async function setAvatar(
  services: Services,
  userId: string,
  file: File | undefined,
): Promise<string> {
  if (file && file.size > MAX_AVATAR_BYTES) {
    throw fieldError('avatar', 'Image size must be less than 2MB', 'too_large');
  }
  const bytes = file && (await file.bytes());
  const type = bytes && (await imageTypeOf(bytes));
  if (!bytes || !type) throw fieldError('avatar', 'Please select an image file');

  await countAttempt(services, avatarLimits(userId));
  const name = `${randomUUID()}.${type.extension}`;
  await services.storage.put('media', `avatars/${name}`, bytes, type.mime);
  await saveProfile(services.db, userId, { profile_image: name });
  return name;
}

export function avatarUrl({ storage }: Services, name: string): string {
  if (!/^[\w-]+\.[a-z]+$/.test(name)) throw new ApiError('not_found', 'There is no such picture.');
  return storage.publicUrl(`avatars/${name}`);
}
