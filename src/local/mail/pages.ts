import { html } from 'hono/html';
import { pageResponse, type Markup } from '#local/shared/page.ts';
import { INBOX_PATH, type InboxMessage } from './mailbox.ts';

/** A message may open links, and nothing else: no scripts, no forms, no access to the store. */
export const FRAME_PERMISSIONS =
  'allow-popups allow-popups-to-escape-sandbox allow-top-navigation-by-user-activation';

const STYLES = `
  main { max-width: 880px; }
  .messages { margin: 16px 0 0; padding: 0; list-style: none; }
  .messages li + li { border-top: 1px solid var(--divider); }
  .messages a {
    display: grid; grid-template-columns: 1fr auto; gap: 0 16px; padding: 12px 16px;
    color: inherit; text-decoration: none;
  }
  .messages strong { grid-column: 1 / -1; font-weight: 600; }
  .messages a:hover strong { color: var(--link); }
  time { font-variant-numeric: tabular-nums; }
  .empty { margin-top: 16px; padding: 48px 16px; text-align: center; }
  nav { display: flex; gap: 16px; margin: 16px 0; font-size: 14px; }
  nav [aria-current='page'] { color: inherit; font-weight: 600; text-decoration: none; }
  dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; font-size: 14px; }
  dt { color: var(--muted); }
  dd { margin: 0; }
  dd a { margin-right: 12px; }
  iframe { display: block; width: 100%; height: 70vh; }
  pre { margin: 0; padding: 16px; white-space: pre-wrap; font: 14px/1.6 ui-monospace, monospace; }
`;

const timeFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function inboxPage(title: string, body: Markup, status?: number): Promise<Response> {
  const notice = 'Mail stays on this computer.';
  return pageResponse({ tool: 'Local inbox', notice, styles: STYLES, title, body, status });
}

const subjectOf = (message: InboxMessage): string => message.subject || '(no subject)';

const arrivalOf = ({ date }: InboxMessage): Markup =>
  html`<time datetime="${date}">${timeFormat.format(new Date(date))}</time>`;

/** Splitting on a captured pattern leaves the addresses at the odd positions. */
function withLinks(text: string): (Markup | string)[] {
  return text
    .split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/)
    .map((part, index) => (index % 2 === 1 ? html`<a href="${part}">${part}</a>` : part));
}

export function listPage(messages: InboxMessage[]): Promise<Response> {
  const rows = messages.toReversed().map(
    (message) =>
      html`<li>
        <a href="${INBOX_PATH}/${message.id}">
          <strong>${subjectOf(message)}</strong>
          <span class="muted">${message.to}</span>
          <span class="muted">${arrivalOf(message)}</span>
        </a>
      </li>`,
  );
  const list = html`<ol class="card messages">
    ${rows}
  </ol>`;
  const empty = html`<p class="card empty">
    The store has sent no mail yet. <a href="/">Open the store</a>
  </p>`;
  return inboxPage(
    'Inbox',
    html`<h1>Inbox</h1>
      ${rows.length > 0 ? list : empty}`,
  );
}

export function messagePage(message: InboxMessage, preferText: boolean): Promise<Response> {
  const path = `${INBOX_PATH}/${message.id}`;
  const showText = preferText || !message.html;
  const attachments = message.attachments.map(
    ({ url, filename }) => html`<a href="${url}">${filename}</a>`,
  );
  const fields = Object.entries({
    From: message.from,
    To: message.to,
    'Reply to': message.replyTo,
    Received: arrivalOf(message),
    Attachments: attachments.length > 0 && attachments,
  }).filter(([, value]) => Boolean(value));
  const tab = (label: string, href: string, current: boolean): Markup =>
    html`<a href="${href}" aria-current="${current ? 'page' : 'false'}">${label}</a>`;
  const content = showText
    ? html`<pre class="card">${withLinks(message.text)}</pre>`
    : html`<iframe
        class="card"
        title="Message"
        sandbox="${FRAME_PERMISSIONS}"
        src="${path}/html"
      ></iframe>`;

  return inboxPage(
    subjectOf(message),
    html`<nav aria-label="Inbox"><a href="${INBOX_PATH}">All messages</a></nav>
      <h1>${subjectOf(message)}</h1>
      <dl>
        ${fields.map(
          ([name, value]) =>
            html`<dt>${name}</dt>
              <dd>${value}</dd>`,
        )}
      </dl>
      <nav aria-label="Format">
        ${message.html && tab('HTML', path, !showText)}
        ${message.text && tab('Plain text', `${path}?view=text`, showText)}
      </nav>
      ${content}`,
  );
}

export function notFoundPage(): Promise<Response> {
  const body = html`<h1>No such message</h1>
    <p><a href="${INBOX_PATH}">All messages</a></p>`;
  return inboxPage('No such message', body, 404);
}
