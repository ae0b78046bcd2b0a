import { pageOf } from '#domain/api/paging.ts';
import type { messageEndpoints } from '#domain/messages/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { deleteMessage, listMessages, markMessage } from './inbox.ts';

export const messageHandlers: Handlers<typeof messageEndpoints> = {
  'GET /admin/messages': async ({ query }, services) => ({
    data: await listMessages(services, query.status || undefined, pageOf(query)),
  }),

  'PUT /admin/messages/{id}': async ({ params, body }, services) => ({
    data: await markMessage(services, params.id, body.answered),
    message: `Message marked as ${body.answered ? 'answered' : 'unanswered'}`,
  }),

  async 'DELETE /admin/messages/{id}'({ params }, services) {
    await deleteMessage(services, params.id);
    return { data: null, message: 'Message deleted' };
  },
};
