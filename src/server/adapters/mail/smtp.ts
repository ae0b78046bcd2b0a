import type { SmtpConfig } from '../../platform/config.ts';

export interface Mail {
  /** The same on every try, so that a mailbox can drop a repeat. */
  id: string;
  senderName: string;
  to: string;
  replyTo?: { name: string; address: string } | undefined;
  subject: string;
  text: string;
  html: string;
}

const IMPLICIT_TLS_PORTS = new Set([465, 2465]);
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const TIME_OUT_MS = 8000;

/** Resolves only once the server has accepted the message. */
export async function sendMail(config: SmtpConfig, mail: Mail): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host: config.host,
    port: config.port,
    secure: IMPLICIT_TLS_PORTS.has(config.port),
    // Passwords and sign-in links never leave the machine unencrypted.
    requireTLS: !LOOPBACK.test(config.host),
    ...(config.user !== null && { auth: { user: config.user, pass: config.password ?? '' } }),
    connectionTimeout: TIME_OUT_MS,
    greetingTimeout: TIME_OUT_MS,
    socketTimeout: TIME_OUT_MS,
  });
  const domain = /@([^\s>]+)/.exec(config.from)?.[1] ?? config.host;
  const hasOwnName = config.from.includes('<');

  await transport.sendMail({
    messageId: `<${mail.id}@${domain}>`,
    from: hasOwnName ? config.from : { name: mail.senderName, address: config.from },
    to: { name: '', address: mail.to },
    ...(mail.replyTo && { replyTo: mail.replyTo }),
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
  });
}
