import { expect, test } from 'vitest';
import { fromIp, newIp } from '#tests/support/backend.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, publishScript, unique } from '#tests/support/store-data.ts';
import { register } from './account-steps.ts';

const admin = await adminApi(store);
const NO_WAIT = { REBUILD_QUIET_SECONDS: '0', REBUILD_MONTHLY_CAP: '1000' };

async function writeToSeller(fields: object = {}, ip = newIp()) {
  await store.query("update settings set contact_email = 'seller@example.com'");
  const subject = unique('Question');
  const body = {
    name: 'A shopper',
    email: `${subject}@example.com`,
    subject,
    message: 'Does it run on my server?',
    ...fields,
  };
  const reply = await store.call('POST /contact', { body, headers: fromIp(ip) });
  return { reply, mail: await store.mailTo('seller@example.com', new RegExp(subject)) };
}

test('mail that cannot be sent waits in the outbox, and is sent once later', async () => {
  let email;
  {
    using _ = store.reconfigure({ SMTP_HOST: '' });
    ({ email } = await register());
    expect(await store.mailTo(email)).toEqual([]);
  }
  await store.query("update outbox set due_at = now() where payload ->> 'to' = $1", [email]);
  await Promise.all([store.runJobs(), store.runJobs()]);
  expect(await store.mailTo(email)).toHaveLength(1);
  expect(await store.query("select from outbox where payload ->> 'to' = $1", [email])).toEqual([]);
});

test('twenty quick edits cause one rebuild, once they have gone quiet', async () => {
  const { id } = await publishScript(store);
  const before = store.builds();
  for (let price = 1; price <= 20; price += 1) {
    await admin(`PUT /scripts/${id}`, { price });
    await store.runJobs();
  }
  expect(store.builds()).toBe(before);
  await store.runJobs(NO_WAIT);
  await store.runJobs(NO_WAIT);
  expect(store.builds()).toBe(before + 1);
});

test('the monthly cap holds edits back, until the seller asks for a rebuild', async () => {
  await publishScript(store);
  const before = store.builds();
  const { rebuildsThisMonth } = await admin('GET /admin/site');
  await store.runJobs({ ...NO_WAIT, REBUILD_MONTHLY_CAP: String(rebuildsThisMonth) });
  expect(await admin('GET /admin/site')).toMatchObject({
    hasWaitingEdits: true,
    rebuildsThisMonth,
  });

  await admin('POST /admin/site/rebuild');
  await admin('POST /admin/site/rebuild');
  await store.idle();
  expect(store.builds()).toBe(before + 1);
});

test('a contact message reaches the seller as text, with its sender to reply to', async () => {
  const { mail } = await writeToSeller({
    name: 'Eve\r\nBcc: eve@example.com',
    email: 'asker@example.com',
    message: '<img src=x onerror=alert(1)> and some more words',
  });
  expect(mail).toHaveLength(1);
  expect(mail[0]?.replyTo).toContain('asker@example.com');
  expect(mail[0]?.html).toContain('&lt;img src=x');
  expect(await store.mailTo('eve@example.com')).toEqual([]);
  expect(
    await store.query("select from contact_messages where email = 'asker@example.com'"),
  ).toHaveLength(1);
});

test('a robot that fills the hidden field is thanked and ignored', async () => {
  expect(await writeToSeller({ website: 'https://spam.example' })).toMatchObject({
    reply: { status: 200 },
    mail: [],
  });
});

test('one IP can send only so many messages', async () => {
  const ip = newIp();
  const sent = await Promise.all(Array.from({ length: 11 }, () => writeToSeller({}, ip)));
  expect(sent.filter(({ reply }) => reply.status === 429)).toHaveLength(1);
});
