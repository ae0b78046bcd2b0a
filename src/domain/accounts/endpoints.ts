import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import {
  forgotPasswordInput,
  loginInput,
  passwordChangeInput,
  passwordInput,
  profileInput,
  registrationInput,
  resendVerificationInput,
  resetPasswordInput,
  verificationInput,
} from './forms.ts';
import { session, user } from './user.ts';

/** Without a token, either `alreadyVerified` or `requiresPassword` says why. */
const verification = z.extend(z.partial(session), {
  alreadyVerified: z.boolean(),
  requiresPassword: z.boolean(),
});

export const accountEndpoints = {
  'POST /auth/register': {
    summary: 'Create an account; the reply has a token only when verification is off',
    access: 'public',
    body: registrationInput,
    reply: z.extend(z.partial(session), { requiresVerification: z.boolean() }),
  },
  'POST /auth/login': { summary: 'Sign in', access: 'public', body: loginInput, reply: session },
  'POST /auth/refresh': {
    summary: 'Get a new access token with the session cookie',
    access: 'public',
    reply: session,
  },
  'POST /auth/logout': {
    summary: 'End the session named by the token or the cookie',
    access: 'public',
    reply: noData,
  },
  'GET /auth/profile': { summary: 'Read the signed-in user', access: 'user', reply: user },
  'GET /auth/verify-email/{token}': {
    summary: 'Verify and sign in, in the browser that registered; elsewhere, ask for the password',
    access: 'public',
    reply: verification,
  },
  'GET /auth/account/verify/{token}/{email}': {
    summary: 'The same as /auth/verify-email/{token}',
    access: 'public',
    reply: verification,
  },
  'POST /auth/verify-email/{token}': {
    summary: 'Verify and sign in with the registered password, or with a new one',
    access: 'public',
    body: verificationInput,
    reply: verification,
  },
  'POST /auth/resend-verification': {
    summary: 'Mail a new verification link',
    access: 'public',
    body: resendVerificationInput,
    reply: noData,
  },
  'POST /auth/forgot-password': {
    summary: 'Mail a password reset link',
    access: 'public',
    body: forgotPasswordInput,
    reply: noData,
  },
  'GET /auth/reset-password/{token}': {
    summary: 'Check a reset link without spending it',
    access: 'public',
    reply: noData,
  },
  'POST /auth/reset-password/{token}': {
    summary: 'Set a new password and end every session',
    access: 'public',
    body: resetPasswordInput,
    reply: noData,
  },
  'POST /auth/confirm-email/{token}': {
    summary: 'Confirm a change of address with the link sent to the new one, and the password',
    access: 'public',
    body: passwordInput,
    reply: z.object({ email: z.string() }),
  },
  'PUT /user/profile': {
    summary: 'Change the profile; a new address is pending until confirmed',
    access: 'user',
    body: profileInput,
    reply: user,
  },
  'PUT /user/change-password': {
    summary: 'Change the password and end every other session',
    access: 'user',
    body: passwordChangeInput,
    reply: session,
  },
  'POST /user/upload-avatar': {
    summary: 'Set the profile picture from the multipart field `avatar`',
    access: 'user',
    accepts: 'multipart',
    reply: z.object({ profile_image: z.string() }),
  },
  'GET /uploads/avatars/{file}': {
    summary: 'Redirect to a profile picture',
    access: 'public',
    reply: noData,
  },
  'GET /user/export': {
    summary: 'Everything the store holds about the signed-in user',
    access: 'user',
    reply: z.record(z.string(), z.unknown()),
  },
  'DELETE /user/account': {
    summary: 'Erase the account and its licences; order amounts stay, anonymised',
    access: 'user',
    body: passwordInput,
    reply: noData,
  },
} as const satisfies EndpointTable;
