import { onTestFinished } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { adminAccount, createBuyer } from '#tests/support/store-data.ts';

/** Puts the settings back when the test ends, and drops the notifications that it left waiting. */
export async function borrowSettings() {
  const { data: before } = await store.supabase.from('settings').select().single().throwOnError();
  onTestFinished(async () => {
    await store.idle();
    await store.supabase.from('settings').update(before).eq('singleton', true).throwOnError();
    await store.query("delete from outbox where kind in ('chat_message', 'licence_event')");
    await store.query('delete from outbox_pauses');
  });
}

export async function save(body: object) {
  return store.call('PUT /admin/settings', { token: (await adminAccount(store)).token, body });
}

/** Has an allowance of test calls, and a mailbox, to itself. */
export const tester = await createBuyer(store, { role: 'admin' });

export async function tryOut(service: string) {
  const call = { token: tester.token, body: { service } };
  return (await store.call('POST /admin/settings/test', call)).data;
}
