import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test } from 'vitest';
import { startInbox } from '#local/mail/index.ts';

async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'inbox-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function setUp(folder?: string) {
  const dataDir = folder ?? (await temporaryFolder());
  const inbox = await startInbox({ dataDir });
  onTestFinished(() => inbox.stop());
  const { SMTP_HOST, SMTP_PORT, SMTP_USER, SMTP_PASSWORD, MAIL_FROM } = inbox.env;
  const send = (mail: object, pass = SMTP_PASSWORD) =>
    createTransport({
      host: SMTP_HOST,
      port: Number(SMTP_PORT),
      auth: { user: SMTP_USER, pass },
    }).sendMail({ from: MAIL_FROM, to: 'Buyer <buyer@example.com>', text: 'Hello', ...mail });
  const get = (path: string, headers = {}) =>
    inbox.handle(new Request(`http://localhost${path}`, { headers }));
  const read = async (path: string) => (await get(path)).text();
  return { dataDir, inbox, send, get, read };
}

test('messages are listed oldest first as JSON, and newest first on the page', async () => {
  const { send, get, read } = await setUp();
  await send({
    subject: 'Квитанция',
    html: '<p>Hello</p>',
    replyTo: 'help@example.com',
    messageId: '<one@example.com>',
  });
  await send({ subject: 'Second', to: ['a@example.com', 'b@example.com'] });

  expect(await (await get('/__local/mail', { Accept: 'application/json' })).json()).toMatchObject([
    {
      to: 'buyer@example.com',
      from: 'store@example.com',
      replyTo: 'help@example.com',
      messageId: '<one@example.com>',
      subject: 'Квитанция',
      text: 'Hello',
      html: '<p>Hello</p>',
    },
    { to: 'a@example.com, b@example.com', subject: 'Second', html: '', attachments: [] },
  ]);
  expect(await read('/__local/mail/')).toMatch(/Second[^]*Квитанция/);
});

test('messages and their attachments are kept across a restart', async () => {
  const first = await setUp();
  const content = Buffer.from([0, 255, 13, 10, 46]);
  await first.send({ attachments: [{ filename: 'Счёт (1).pdf', content }] });
  await first.inbox.stop();

  const { inbox, get } = await setUp(first.dataDir);
  const attachments = inbox.messages().flatMap((message) => message.attachments);
  expect(attachments).toMatchObject([{ filename: 'Счёт (1).pdf', contentType: 'application/pdf' }]);
  const download = await get(String(attachments[0]?.url));
  expect(Buffer.from(await download.arrayBuffer())).toEqual(content);
  expect(download.headers.get('Content-Disposition')).toMatch(/^attachment;.*%281%29\.pdf$/);
});

test("a message's text stays text, its links work, and its HTML is sandboxed", async () => {
  const { inbox, send, get, read } = await setUp();
  await send({
    subject: '<i>Hi</i>',
    text: '<b>Open</b> http://localhost/verify?a=1&b=2.',
    html: '<p>Rich</p>',
  });
  const path = `/__local/mail/${String(inbox.messages()[0]?.id)}`;

  const page = await read(`${path}?view=text`);
  expect(page).toContain('<h1>&lt;i&gt;Hi&lt;/i&gt;</h1>');
  expect(page).toContain('&lt;b&gt;Open&lt;/b&gt; <a href="http://localhost/verify?a=1&amp;b=2">');
  const frame = await get(`${path}/html`);
  expect(await frame.text()).toContain('<p>Rich</p>');
  expect(frame.headers.get('Content-Security-Policy')).toMatch(/^sandbox /);
  expect(frame.headers.get('Content-Security-Policy')).not.toContain('script');
  expect((await get(`${path}/attachments/0`)).status).toBe(404);
  expect((await get('/__local/mail/none')).status).toBe(404);
});

test('a message that cannot be stored is not acknowledged', async () => {
  const { dataDir, inbox, send } = await setUp();
  await rm(join(dataDir, 'mail', 'attachments'), { recursive: true });
  const attachments = [{ filename: 'note.txt', content: 'note' }];
  await expect(send({ attachments })).rejects.toMatchObject({ responseCode: 450 });
  expect(inbox.messages()).toEqual([]);
});

test('a wrong password and an oversized message are refused', async () => {
  const { inbox, send } = await setUp();
  await expect(send({}, 'wrong')).rejects.toMatchObject({ code: 'EAUTH' });
  const raw = `Subject: Big\r\n\r\n${`${'x'.repeat(900)}\r\n`.repeat(30_000)}`;
  await expect(send({ raw })).rejects.toMatchObject({ responseCode: 552 });
  expect(inbox.messages()).toEqual([]);
});

test('a taken port is refused', async () => {
  const { inbox } = await setUp();
  const second = startInbox({ dataDir: await temporaryFolder(), port: inbox.port });
  await expect(second).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
