import { Hono } from 'hono';
import { INBOX_PATH, type Mailbox } from './mailbox.ts';
import { FRAME_PERMISSIONS, listPage, messagePage, notFoundPage } from './pages.ts';

// The sandbox is repeated as a header so that it also holds when the frame's address is opened.
const MESSAGE_POLICY = `sandbox ${FRAME_PERMISSIONS}; default-src 'none'; style-src 'unsafe-inline'; img-src * data:`;
const FRAME_PREAMBLE = '<!doctype html><base target="_blank"><link rel="icon" href="data:,">';

function downloadDisposition(filename: string): string {
  const encoded = encodeURIComponent(filename.toWellFormed()).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename*=UTF-8''${encoded}`;
}

export function inboxRoutes(mailbox: Mailbox): Hono {
  const app = new Hono({ strict: false });

  app.get(INBOX_PATH, (c) =>
    c.req.header('Accept')?.includes('application/json')
      ? Response.json(mailbox.all(), { headers: { 'Cache-Control': 'no-store' } })
      : listPage(mailbox.all()),
  );

  app.get(`${INBOX_PATH}/:id`, (c) => {
    const message = mailbox.find(c.req.param('id'));
    return message ? messagePage(message, c.req.query('view') === 'text') : notFoundPage();
  });

  app.get(`${INBOX_PATH}/:id/html`, (c) => {
    const message = mailbox.find(c.req.param('id'));
    if (!message) return notFoundPage();
    c.header('Content-Security-Policy', MESSAGE_POLICY);
    return c.html(FRAME_PREAMBLE + message.html);
  });

  app.get(`${INBOX_PATH}/:id/attachments/:index`, async (c) => {
    const index = Number(c.req.param('index'));
    const message = mailbox.find(c.req.param('id'));
    const attachment = message?.attachments[index];
    if (!message || !attachment) return notFoundPage();
    return c.body(await mailbox.readAttachment(message, index), 200, {
      'Content-Type': attachment.contentType,
      'Content-Disposition': downloadDisposition(attachment.filename),
      'X-Content-Type-Options': 'nosniff',
    });
  });

  app.notFound(notFoundPage);
  return app;
}
