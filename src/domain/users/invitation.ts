import * as z from 'zod/mini';
import { registrationInput } from '../accounts/forms.ts';
import { roles } from '../accounts/user.ts';

export const ROLE_RULE = `role must be one of ${roles.join(', ')}`;

export const invitationInput = z.extend(z.omit(registrationInput, { password: true }), {
  role: z.optional(z.enum(roles, ROLE_RULE)),
});

export type Invitation = z.output<typeof invitationInput>;
