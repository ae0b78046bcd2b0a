import type { ContactMessage } from '#domain/messages/endpoints.ts';
import { truncate } from '#domain/text/truncate.ts';

/** Some mail programs refuse a long address. */
const QUOTED_CHARACTERS = 500;

/** Every part is encoded, since a stranger wrote it: a `?` in the address must not add a header. */
export function replyAddress({ name, email, subject, message }: ContactMessage): string {
  const quote = truncate(message, QUOTED_CHARACTERS)
    .split(/\r?\n/)
    .map((line) => `> ${line}`);
  const body = ['', '', `${name} wrote:`, ...quote].join('\r\n');
  const to = email.split('@').map(encodeURIComponent).join('@');
  const title = `Re: ${subject.replace(/\s+/g, ' ')}`;
  return `mailto:${to}?subject=${encodeURIComponent(title)}&body=${encodeURIComponent(body)}`;
}
