import type { ContactInput } from '#domain/contact/form.ts';
import { countAttempt, HOURS, networkOf } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

export async function receiveMessage(
  services: Services,
  { name, email, subject, message, website }: ContactInput,
  ip: string,
): Promise<void> {
  // A robot is thanked like anyone else, so that it learns nothing.
  if (website) return;

  await countAttempt(services, [
    { key: `contact from ${networkOf(ip)}`, max: 10, seconds: HOURS },
    { key: `contact as ${email}`, max: 5, seconds: HOURS },
  ]);
  await services.db.run('receive_message', {
    p_name: name,
    p_email: email,
    p_subject: subject,
    p_message: message,
  });
}
