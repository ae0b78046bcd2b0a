import { type Mail, type MailServer, sendMail } from '../../adapters/mail/smtp.ts';
import { layOut } from '../../platform/mail/layout.ts';
import type { Letter } from '../../platform/mail/letter.ts';
import type { Services } from '../../platform/services.ts';
import { mailConnection } from '../store/connections.ts';
import type { Settings } from '../store/settings.ts';

export function requireMailServer(services: Services, settings: Settings): MailServer {
  const server = mailConnection(services, settings);
  if (!server) throw new Error('Mail is not set up. Give an SMTP host under Settings, Email.');
  return server;
}

export async function toMail(
  { config }: Services,
  settings: Settings,
  id: string,
  letter: Letter,
): Promise<Mail> {
  const storeName = settings.store_name;
  const support = settings.contact_email && { name: storeName, address: settings.contact_email };
  return {
    id,
    senderName: settings.mail_from_name || storeName,
    to: letter.to,
    replyTo: letter.replyTo ?? (support || undefined),
    subject: letter.subject,
    unsubscribeUrl: letter.unsubscribe && config.siteUrl + letter.unsubscribe.oneClick,
    ...(await layOut(letter, { storeName, siteUrl: config.siteUrl })),
  };
}

export async function sendLetter(
  services: Services,
  settings: Settings,
  id: string,
  letter: Letter,
): Promise<void> {
  const server = requireMailServer(services, settings);
  await sendMail(server, await toMail(services, settings, id, letter));
}
