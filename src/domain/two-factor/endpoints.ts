import * as z from 'zod/mini';
import { passwordInput } from '../accounts/forms.ts';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData, requiredText } from '../api/fields.ts';

export const codeInput = z.object({ code: requiredText('Code', 40) });
export const turnOffInput = z.extend(passwordInput, codeInput.shape);

const policy = z.object({ required: z.boolean(), adminsWithout: z.array(z.string()) });

export const twoFactorEndpoints = {
  'GET /user/two-factor': {
    summary: 'Whether two-factor sign-in is on',
    access: 'user',
    reply: z.object({ enabled: z.boolean(), recoveryCodesLeft: z.int() }),
  },
  'POST /user/two-factor': {
    summary: 'Begin setting it up: a secret for an authenticator app',
    access: 'user',
    body: passwordInput,
    reply: z.object({ secret: z.string(), uri: z.string() }),
  },
  'PUT /user/two-factor': {
    summary: "Turn it on with the app's first code, and end every other session",
    access: 'user',
    body: codeInput,
    reply: z.object({ recoveryCodes: z.array(z.string()) }),
  },
  'DELETE /user/two-factor': {
    summary: 'Turn it off',
    access: 'user',
    body: turnOffInput,
    reply: noData,
  },
  'GET /admin/two-factor': {
    summary: 'Whether admins must use two-factor sign-in, and who has not set it up',
    access: 'admin',
    reply: policy,
  },
  'PUT /admin/two-factor': {
    summary: 'Require it of admins, which every admin must have set up first; or stop requiring it',
    access: 'admin',
    body: z.object({ required: z.boolean('required must be true or false') }),
    reply: policy,
  },
} as const satisfies EndpointTable;
