import * as z from 'zod/mini';
import { emailAddress, requiredText, text } from '../api/fields.ts';

export const contactInput = z.object({
  name: requiredText('Name', 100),
  email: emailAddress(),
  subject: requiredText('Subject', 200),
  message: requiredText('Message', 5000).check(
    z.minLength(20, 'Message must be at least 20 characters'),
  ),
  /** Hidden from people, so only a robot fills it in. */
  website: z.optional(text('Website', 500)),
});

export type ContactInput = z.output<typeof contactInput>;
