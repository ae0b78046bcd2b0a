import { isIP } from 'node:net';
import type { SendMailOptions, Transporter } from 'nodemailer';
import * as z from 'zod/mini';
import { permittedAddress, type PrivateAddresses } from '../../platform/address-guard.ts';
import type { SmtpConfig } from '../../platform/config.ts';

export interface MailServer extends SmtpConfig {
  /** Null for a host from the environment, which is not held to public addresses. */
  privateAddresses: PrivateAddresses | null;
}

export interface Mail {
  /** The same on every try, so that a mailbox can drop a repeat. */
  id: string;
  senderName: string;
  to: string;
  replyTo?: { name: string; address: string } | undefined;
  subject: string;
  text: string;
  html: string;
  /** Takes a one-click POST, as RFC 8058 describes. */
  unsubscribeUrl?: string | undefined;
}

export interface MailPool {
  send(mail: Mail): Promise<void>;
  close(): void;
}

/** The server will never take mail for this address, so trying again is of no use. */
export class RecipientRefused extends Error {}

const IMPLICIT_TLS_PORTS = new Set([465, 2465]);
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const TIME_OUT_MS = 8000;
/** Mail servers limit connections, and receipts need theirs meanwhile. */
const POOL_CONNECTIONS = 3;

const CAUSES: Record<string, string> = {
  EAUTH: 'The mail server refused the username or password',
  EENVELOPE: 'The mail server refused the sender or the recipient',
  ETLS: 'The mail server could not start an encrypted connection',
  ETIMEDOUT: 'The mail server did not answer in time',
};

const refusalForGood = z.object({
  command: z.literal('RCPT TO'),
  responseCode: z.int().check(z.gte(500)),
  // Servers also refuse the sender, a relay or a spent quota at this step.
  response: z.string().check(z.refine((text) => !/^554|\b5\.(7\.\d+|1\.[78]|4\.5)\b/.test(text))),
});

function unsubscribeHeaders(url: string): SendMailOptions['headers'] {
  return {
    // Some mailboxes miss an address that is folded onto a line of its own.
    'List-Unsubscribe': { prepared: true, value: `<${url}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

function explain(cause: unknown): never {
  if (refusalForGood.safeParse(cause).success) {
    throw new RecipientRefused('The mail server refused the recipient', { cause });
  }
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
  throw new Error(CAUSES[code] ?? 'The mail server could not be used', { cause });
}

async function connect(
  server: MailServer,
  pooling?: { pool: true; maxConnections: number },
): Promise<Transporter> {
  const { host, port, user, password, privateAddresses } = server;
  const { createTransport } = await import('nodemailer');
  const address = privateAddresses && (await permittedAddress(host, privateAddresses)).address;
  return createTransport({
    ...pooling,
    host: address ?? host,
    port,
    secure: IMPLICIT_TLS_PORTS.has(port),
    // The certificate is still checked against the name.
    ...(!isIP(host) && { tls: { servername: host } }),
    // Passwords and sign-in links never leave the machine unencrypted.
    requireTLS: !LOOPBACK.test(address ?? host),
    ...(user !== null && { auth: { user, pass: password ?? '' } }),
    connectionTimeout: TIME_OUT_MS,
    greetingTimeout: TIME_OUT_MS,
    socketTimeout: TIME_OUT_MS,
  });
}

/** Connects and signs in, but sends nothing. */
export async function checkMailServer(server: MailServer): Promise<void> {
  await (await connect(server)).verify().catch(explain);
}

async function send(transport: Transporter, server: MailServer, mail: Mail): Promise<void> {
  const domain = /@([^\s>]+)/.exec(server.from)?.[1] ?? server.host;
  const hasOwnName = server.from.includes('<');

  await transport
    .sendMail({
      messageId: `<${mail.id}@${domain}>`,
      from: hasOwnName ? server.from : { name: mail.senderName, address: server.from },
      to: { name: '', address: mail.to },
      ...(mail.replyTo && { replyTo: mail.replyTo }),
      ...(mail.unsubscribeUrl && { headers: unsubscribeHeaders(mail.unsubscribeUrl) }),
      subject: mail.subject,
      text: mail.text,
      html: mail.html,
    })
    .catch(explain);
}

/** Resolves only once the server has accepted the message. */
export async function sendMail(server: MailServer, mail: Mail): Promise<void> {
  await send(await connect(server), server, mail);
}

/** For many messages, which share a few connections. */
export async function openMailPool(server: MailServer): Promise<MailPool> {
  const transport = await connect(server, { pool: true, maxConnections: POOL_CONNECTIONS });
  return { send: (mail) => send(transport, server, mail), close: () => transport.close() };
}
