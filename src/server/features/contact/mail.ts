import * as z from 'zod/mini';
import type { Letter } from '../../platform/mail/letter.ts';

const contactTask = z.object({
  to: z.string(),
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
});

export function contactLetter(payload: unknown): Letter {
  const { to, name, email, subject, message } = contactTask.parse(payload);
  return {
    to,
    replyTo: { name, address: email },
    subject: `Contact form: ${subject}`,
    blocks: [
      { text: `${name} (${email}) wrote:` },
      { quote: message },
      { note: 'Reply to this message to answer. The sender has not proved this address.' },
    ],
  };
}
