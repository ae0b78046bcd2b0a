import { join } from 'node:path';
import { LOOPBACK } from '#local/shared/listen.ts';
import { openMailbox, type InboxMessage } from './mailbox.ts';
import { inboxRoutes } from './routes.ts';
import { SMTP_LOGIN, startSmtpListener } from './smtp-listener.ts';

export interface Inbox {
  port: number;
  env: Record<'SMTP_HOST' | 'SMTP_PORT' | 'SMTP_USER' | 'SMTP_PASSWORD' | 'MAIL_FROM', string>;
  /** Oldest first. */
  messages(): InboxMessage[];
  /** Serves /__local/mail and everything below it. */
  handle(request: Request): Promise<Response>;
  stop(): Promise<void>;
}

/** Starts an SMTP server that passes nothing on, and keeps what it receives in `dataDir`/mail. */
export async function startInbox(options: { dataDir: string; port?: number }): Promise<Inbox> {
  const mailbox = await openMailbox(join(options.dataDir, 'mail'));
  const smtp = await startSmtpListener(mailbox, options.port ?? 0).catch((error: unknown) => {
    mailbox.close();
    throw error;
  });
  const routes = inboxRoutes(mailbox);

  return {
    port: smtp.port,
    env: {
      SMTP_HOST: LOOPBACK,
      SMTP_PORT: String(smtp.port),
      SMTP_USER: SMTP_LOGIN.user,
      SMTP_PASSWORD: SMTP_LOGIN.password,
      MAIL_FROM: 'store@example.com',
    },
    messages: () => mailbox.all(),
    handle: async (request) => routes.fetch(request),
    async stop() {
      await smtp.stop();
      mailbox.close();
    },
  };
}
