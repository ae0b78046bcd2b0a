import * as z from 'zod/mini';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { type Page, paginate } from '#domain/api/paging.ts';
import {
  contactMessage,
  type ContactMessage,
  type MessageStatus,
} from '#domain/messages/endpoints.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';

const NOT_FOUND = 'Message not found';
const messagePage = z.object({ total: z.int(), messages: z.array(contactMessage) });

export async function listMessages(
  { db }: Services,
  status: MessageStatus | undefined,
  page: Page,
): Promise<ReplyOf<'GET /admin/messages'>> {
  const args = {
    p_answered: status && status === 'answered',
    p_offset: page.offset,
    p_limit: page.limit,
  };
  const { total, messages } = await db.ask('page_messages', args, messagePage);
  return { messages, pagination: paginate(page, total) };
}

export function markMessage(
  { db }: Services,
  id: string,
  answered: boolean,
): Promise<ContactMessage> {
  const args = { p_id: requireUuid(id, NOT_FOUND), p_answered: answered };
  return db.ask('mark_message', args, contactMessage);
}

export function deleteMessage({ db }: Services, id: string): Promise<void> {
  return db.run('delete_message', { p_id: requireUuid(id, NOT_FOUND) });
}
