import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, unique } from '#tests/support/store-data.ts';

const admin = await adminApi(store);

async function listed(status: string, subject: string) {
  const { messages } = await admin(`GET /admin/messages?status=${status}&limit=100`);
  return messages.find((message: { subject: string }) => message.subject === subject);
}

test('a message waits as unanswered, can be marked either way, and is deleted', async () => {
  const subject = unique('Question');
  const body = {
    name: 'Ada',
    email: `${subject.toLowerCase()}@example.com`,
    subject,
    message: 'Does <b>this</b> run on my server?',
  };
  await store.call('POST /contact', { body });
  const message = await listed('unanswered', subject);
  expect(message).toMatchObject({ ...body, answered_at: null });

  for (const answered of [true, false]) {
    await admin(`PUT /admin/messages/${message.id}`, { answered });
    expect(Boolean(await listed('answered', subject))).toBe(answered);
    expect(Boolean(await listed('unanswered', subject))).toBe(!answered);
    expect(await listed('', subject)).toBeDefined();
  }

  await admin(`DELETE /admin/messages/${message.id}`);
  expect(await listed('', subject)).toBeUndefined();
  await expect(admin(`DELETE /admin/messages/${message.id}`)).rejects.toThrow('Message not found');
  await expect(admin('PUT /admin/messages/1', { answered: true })).rejects.toThrow('404');
});
