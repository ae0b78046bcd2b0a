import type { accountEndpoints } from '#domain/accounts/endpoints.ts';
import type { Session } from '#domain/accounts/user.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { requireOwnOrigin } from '../../platform/http/guard.ts';
import type { Handlers, Reply } from '../../platform/http/handlers.ts';
import { redirect } from '../../platform/http/responses.ts';
import { randomToken } from '../../platform/secrets.ts';
import {
  clearedSessionCookie,
  readRegistrationCookie,
  readSessionCookie,
  registrationCookie,
} from './cookies.ts';
import { requestLink, usableLink } from './links.ts';
import { changePassword, resetPassword } from './passwords.ts';
import { eraseAccount, exportPersonalData } from './personal-data.ts';
import { avatarUrl, confirmAddress, setAvatar, updateProfile } from './profile.ts';
import { register } from './register.ts';
import { logIn, logOut, type OpenedSession, renewSession, requirePassword } from './sessions.ts';
import { type Verification, verifyAddress } from './verify-address.ts';

type AccountHandlers = Handlers<typeof accountEndpoints>;

function signedIn({ session, cookie }: OpenedSession, message: string): Reply<Session> {
  return { message, data: session, cookies: [cookie] };
}

function verified(outcome: Verification): Reply<ReplyOf<'GET /auth/verify-email/{token}'>> {
  const data = {
    alreadyVerified: outcome === 'already verified',
    requiresPassword: outcome === 'needs password',
  };
  if (outcome === 'already verified') {
    return { data, message: 'Your email has already been verified. You can now log in.' };
  }
  if (outcome === 'needs password') {
    return { data, message: 'Enter your password to finish verifying your email address.' };
  }
  const reply = signedIn(outcome, 'Your email address has been verified.');
  return { ...reply, data: { ...data, ...reply.data }, queued: true };
}

const followVerificationLink: AccountHandlers['GET /auth/verify-email/{token}'] = async (
  { params, request, visitor },
  services,
) => {
  const proof = { browserMark: readRegistrationCookie(request) };
  return verified(await verifyAddress(services, params.token, proof, visitor.ip));
};

export const accountHandlers: AccountHandlers = {
  async 'POST /auth/register'({ body, request, visitor }, services) {
    const browserMark = readRegistrationCookie(request) ?? randomToken();
    const opened = await register(services, { ...body, ip: visitor.ip, browserMark });
    return {
      status: 201,
      message: opened
        ? 'Registration successful! Redirecting to home page...'
        : 'Registration successful! Please check your email to verify your account.',
      data: { ...opened?.session, requiresVerification: opened === null },
      cookies: [registrationCookie(services, browserMark), ...(opened ? [opened.cookie] : [])],
      queued: true,
    };
  },

  async 'POST /auth/login'({ body, visitor }, services) {
    const opened = await logIn(services, { ...body, ip: visitor.ip });
    return signedIn(opened, 'Login successful');
  },

  async 'POST /auth/refresh'({ request, visitor }, services) {
    requireOwnOrigin(services, request);
    return signedIn(await renewSession(services, request, visitor.ip), 'Session renewed');
  },

  async 'POST /auth/logout'({ request }, services) {
    requireOwnOrigin(services, request);
    await logOut(services, request);
    return { data: null, message: 'Logged out', cookies: [clearedSessionCookie(services)] };
  },

  'GET /auth/profile': ({ caller }) => Promise.resolve({ data: caller.user }),
  'GET /auth/verify-email/{token}': followVerificationLink,
  'GET /auth/account/verify/{token}/{email}': followVerificationLink,

  'POST /auth/verify-email/{token}': async ({ params, body, visitor }, services) =>
    verified(await verifyAddress(services, params.token, body, visitor.ip)),

  async 'POST /auth/resend-verification'({ body, visitor }, services) {
    await requestLink(services, 'verify', body.email, visitor.ip);
    const message = 'If that address has an unverified account, a new link is on its way.';
    return { data: null, message, queued: true };
  },

  async 'POST /auth/forgot-password'({ body, visitor }, services) {
    await requestLink(services, 'reset', body.email, visitor.ip);
    const message = 'If an account exists with that email, reset instructions are on their way.';
    return { data: null, message, queued: true };
  },

  async 'GET /auth/reset-password/{token}'({ params }, services) {
    await usableLink(services, params.token, 'reset');
    return { data: null, message: 'The reset link is valid' };
  },

  async 'POST /auth/reset-password/{token}'({ params, body }, services) {
    await resetPassword(services, params.token, body.password);
    return { data: null, message: 'Your password has been successfully reset', queued: true };
  },

  'POST /auth/confirm-email/{token}': async ({ params, body, visitor }, services) => ({
    data: { email: await confirmAddress(services, params.token, { ...body, ip: visitor.ip }) },
    message: 'Your email address has been changed.',
    queued: true,
  }),

  'PUT /user/profile': async ({ caller, body, visitor }, services) => ({
    data: await updateProfile(services, caller.user, body, visitor.ip),
    message: 'Profile updated successfully',
    queued: true,
  }),

  async 'PUT /user/change-password'({ caller, body, request, visitor }, services) {
    const opened = await changePassword(services, caller, {
      current: body.current_password,
      next: body.new_password,
      ip: visitor.ip,
      remember: readSessionCookie(services, request)?.remember ?? false,
    });
    return { ...signedIn(opened, 'Password changed successfully'), queued: true };
  },

  'POST /user/upload-avatar': async ({ caller, files }, services) => ({
    data: { profile_image: await setAvatar(services, caller.user.id, files.get('avatar')?.[0]) },
    message: 'Profile picture updated',
    queued: true,
  }),

  'GET /uploads/avatars/{file}': ({ params }, services) =>
    Promise.resolve(redirect(avatarUrl(services, params.file), 'public, max-age=86400')),

  'GET /user/export': async ({ caller }, services) => ({
    data: await exportPersonalData(services, caller.user.id),
  }),

  async 'DELETE /user/account'({ caller: { user }, body, visitor }, services) {
    const credentials = { email: user.email, password: body.password, ip: visitor.ip };
    await requirePassword(services, credentials);
    await eraseAccount(services, user.id);
    const cookies = [clearedSessionCookie(services)];
    return { data: null, message: 'Your account has been deleted.', cookies, queued: true };
  },
};
