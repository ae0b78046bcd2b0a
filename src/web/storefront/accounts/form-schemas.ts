import * as z from 'zod/mini';
import { registrationInput, resetPasswordInput } from '#domain/accounts/forms.ts';

/** Joined to a form as a schema of its own, so that a mismatch shows beside the other errors. */
const confirmation = z
  .object({
    password: z.string(),
    confirmPassword: z
      .string()
      .check(z.minLength(1, { error: 'Please confirm your password', abort: true })),
  })
  .check(
    z.refine((input) => input.confirmPassword === input.password, {
      error: 'Passwords do not match',
      path: ['confirmPassword'],
    }),
  );

const terms = z
  .boolean()
  .check(z.refine((agreed) => agreed, 'You must agree to the Terms of Service and Privacy Policy'));

export const registrationForm = z.intersection(
  z.extend(registrationInput, { terms }),
  confirmation,
);

export const newPasswordForm = z.intersection(resetPasswordInput, confirmation);
