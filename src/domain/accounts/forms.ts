import * as z from 'zod/mini';
import { emailAddress, requiredText, text } from '../api/fields.ts';

/** bcrypt reads no further, so Supabase Auth refuses longer passwords. */
const MAX_PASSWORD_BYTES = 72;

/** A password that is being checked, never trimmed. */
function givenPassword(label: string): z.ZodMiniString<string> {
  const missing = `${label} is required`;
  return z
    .string(missing)
    .check(
      z.minLength(1, { error: missing, abort: true }),
      z.maxLength(1024, { error: `${label} is too long`, abort: true }),
    );
}

function newPassword(label: string): z.ZodMiniString<string> {
  return givenPassword(label).check(
    z.minLength(8, `${label} must be at least 8 characters`),
    z.refine(
      (value) => new TextEncoder().encode(value).length <= MAX_PASSWORD_BYTES,
      `${label} must be at most ${MAX_PASSWORD_BYTES} bytes long`,
    ),
  );
}

const username = requiredText('Username', 40).check(
  z.normalize(),
  z.minLength(3, 'Username must be at least 3 characters'),
  z.regex(/^\P{C}*$/u, 'Username cannot contain invisible characters'),
);

export const loginInput = z.object({
  email: emailAddress(),
  password: givenPassword('Password'),
  /** Whether the session outlives the browser. */
  remember: z.optional(z.boolean()),
  /** From an authenticator app, or a recovery code. Needed after `two_factor_required`. */
  code: z.optional(text('Code', 40)),
});

export const registrationInput = z.object({
  username,
  email: emailAddress(),
  password: newPassword('Password'),
});

export const resendVerificationInput = z.object({
  email: emailAddress('Please enter your email address'),
});

export const forgotPasswordInput = z.object({
  email: emailAddress('Email is required', 'Please enter a valid email address'),
});

export const resetPasswordInput = z.object({ password: newPassword('Password') });

/** Proves the password chosen at registration. */
export const passwordInput = z.object({ password: givenPassword('Password') });

/** Either the password chosen at registration, or a new one to replace it. */
export const verificationInput = z
  .object({
    password: z.optional(givenPassword('Password')),
    newPassword: z.optional(newPassword('Password')),
  })
  .check(
    z.refine((input) => input.password !== undefined || input.newPassword !== undefined, {
      error: 'Password is required',
      path: ['password'],
    }),
  );

export const profileInput = z.object({
  username,
  email: emailAddress(),
  first_name: z.nullish(text('First name', 80)),
  last_name: z.nullish(text('Last name', 80)),
  /** Null removes the picture. Uploading one is what sets it. */
  profile_image: z.nullish(text('Profile image', 100)),
});

export const passwordChangeInput = z
  .object({
    current_password: givenPassword('Current password'),
    new_password: newPassword('New password'),
    confirm_password: z.string('Passwords do not match'),
  })
  .check(
    z.refine((input) => input.confirm_password === input.new_password, {
      error: 'Passwords do not match',
      path: ['confirm_password'],
    }),
  );
