import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { openJournal } from '#local/shared/journal.ts';

export const INBOX_PATH = '/__local/mail';

export interface InboxMessage {
  id: string;
  /** The bare addresses that the message was delivered to, separated by commas. */
  to: string;
  from: string;
  replyTo: string | null;
  messageId: string | null;
  /** The List-Unsubscribe headers as they were sent, by their names in lower case. */
  listHeaders: Record<string, string>;
  /** When the message arrived, in ISO 8601. */
  date: string;
  subject: string;
  /** Empty when the message has no such part; likewise `html`. */
  text: string;
  html: string;
  attachments: { filename: string; contentType: string; url: string }[];
}

export interface Mailbox {
  store(source: Buffer, recipients: string[]): Promise<void>;
  /** Oldest first. */
  all(): InboxMessage[];
  find(id: string): InboxMessage | undefined;
  readAttachment(message: InboxMessage, index: number): Promise<Uint8Array<ArrayBuffer>>;
  close(): void;
}

export async function openMailbox(folder: string): Promise<Mailbox> {
  await mkdir(join(folder, 'attachments'), { recursive: true });
  const journal = openJournal(join(folder, 'messages.jsonl'));
  const messages = journal.table<InboxMessage>('messages');
  const attachmentPath = (id: string, index: number): string =>
    join(folder, 'attachments', `${id}-${index}`);

  return {
    async store(source, recipients) {
      const id = randomUUID();
      // A text part made up from the HTML would hide that the sender left it out.
      const mail = await simpleParser(source, { skipHtmlToText: true, skipTextToHtml: true });
      await Promise.all(
        mail.attachments.map(({ content }, index) => writeFile(attachmentPath(id, index), content)),
      );
      messages.put(id, {
        id,
        to: recipients.join(', '),
        from: mail.from?.text ?? '',
        replyTo: mail.replyTo?.text ?? null,
        messageId: mail.messageId ?? null,
        listHeaders: Object.fromEntries(
          mail.headerLines
            .filter(({ key }) => key.startsWith('list-'))
            .map(({ key, line }) => [key, line.slice(key.length + 1).trim()]),
        ),
        date: new Date().toISOString(),
        subject: mail.subject ?? '',
        text: mail.text ?? '',
        html: mail.html || '',
        attachments: mail.attachments.map(({ filename, contentType }, index) => ({
          filename: filename ?? `attachment-${index + 1}`,
          contentType,
          url: `${INBOX_PATH}/${id}/attachments/${index}`,
        })),
      });
    },
    all: () => messages.all(),
    find: (id) => messages.get(id),
    readAttachment: (message, index) => readFile(attachmentPath(message.id, index)),
    close: () => journal.close(),
  };
}
