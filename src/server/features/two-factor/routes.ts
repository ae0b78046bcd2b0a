import { twoFactorEndpoints } from '#domain/two-factor/endpoints.ts';
import type { Caller, Handlers, Visitor } from '../../platform/http/handlers.ts';
import type { Services } from '../../platform/services.ts';
import { requirePassword } from '../accounts/sessions.ts';
import { checkSecondFactor, readAuthenticator } from './codes.ts';
import { beginEnrolment, finishEnrolment } from './enrol.ts';

interface PasswordCall {
  caller: Caller;
  visitor: Visitor;
  body: { password: string };
}

const policy = twoFactorEndpoints['GET /admin/two-factor'].reply;

function confirmPassword(
  { caller, visitor, body }: PasswordCall,
  services: Services,
): Promise<void> {
  const credentials = { email: caller.user.email, password: body.password, ip: visitor.ip };
  return requirePassword(services, credentials);
}

export const twoFactorHandlers: Handlers<typeof twoFactorEndpoints> = {
  async 'GET /user/two-factor'({ caller }, services) {
    const found = await readAuthenticator(services, caller.user.id);
    return { data: found ?? { enabled: false, recoveryCodesLeft: 0 } };
  },

  async 'POST /user/two-factor'(call, services) {
    await confirmPassword(call, services);
    return { data: await beginEnrolment(services, call.caller.user) };
  },

  'PUT /user/two-factor': async ({ caller, body }, services) => ({
    data: { recoveryCodes: await finishEnrolment(services, caller, body.code) },
    message: 'Two-factor sign-in is on.',
    queued: true,
  }),

  async 'DELETE /user/two-factor'(call, services) {
    const userId = call.caller.user.id;
    await confirmPassword(call, services);
    if (await checkSecondFactor(services, userId, call.body.code)) {
      await services.db.run('remove_authenticator', { p_user_id: userId });
    }
    return { data: null, message: 'Two-factor sign-in is off.', queued: true };
  },

  'GET /admin/two-factor': async (_call, { db }) => ({
    data: await db.ask('two_factor_policy', {}, policy),
  }),

  async 'PUT /admin/two-factor'({ body }, { db }) {
    await db.run('require_two_factor', { p_required: body.required });
    return { data: await db.ask('two_factor_policy', {}, policy) };
  },
};
