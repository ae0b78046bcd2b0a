import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData, timestamp } from '../api/fields.ts';
import { filter, pageQuery, pagination } from '../api/paging.ts';

const messageStatuses = ['unanswered', 'answered'] as const;
export type MessageStatus = (typeof messageStatuses)[number];

export const contactMessage = z.object({
  id: z.uuid(),
  name: z.string(),
  /** As the sender typed it. Nothing proves that it is theirs. */
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  answered_at: z.nullable(timestamp),
  created_at: timestamp,
});

export type ContactMessage = z.output<typeof contactMessage>;

export const messageEndpoints = {
  'GET /admin/messages': {
    summary: 'List messages from the contact form, newest first',
    access: 'admin',
    query: z.object({
      status: filter(z.enum(messageStatuses), 'status must be unanswered or answered'),
      ...pageQuery,
    }),
    reply: z.object({ messages: z.array(contactMessage), pagination }),
  },
  'PUT /admin/messages/{id}': {
    summary: 'Mark a message as answered or unanswered',
    access: 'admin',
    body: z.object({ answered: z.boolean('answered must be true or false') }),
    reply: contactMessage,
  },
  'DELETE /admin/messages/{id}': { summary: 'Delete a message', access: 'admin', reply: noData },
} as const satisfies EndpointTable;
