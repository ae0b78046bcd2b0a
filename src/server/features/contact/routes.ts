import type { contactEndpoints } from '#domain/contact/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { receiveMessage } from './receive-message.ts';

export const contactHandlers: Handlers<typeof contactEndpoints> = {
  async 'POST /contact'({ body, visitor }, services) {
    await receiveMessage(services, body, visitor.ip);
    const message = 'Thank you for your message. We will get back to you soon.';
    return { data: { success: true, message }, message, queued: true };
  },
};
