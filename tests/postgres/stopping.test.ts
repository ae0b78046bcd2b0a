import { expect, test } from 'vitest';
import { startBackend } from '#tests/local/supabase/backend.ts';

test('the local Supabase stops while a request holds a connection', async () => {
  const busy = await startBackend();
  const waiting =
    "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  let stopped;
  await busy.transaction(async (locking) => {
    await locking('lock table notes');
    void busy.service.rpc('add_note', { title: 'held up' }).then();
    await expect.poll(() => busy.query(waiting), { timeout: 30_000 }).toHaveLength(1);
    stopped = busy.dispose();
    await expect(fetch(busy.url)).rejects.toThrow();
  });
  await expect(stopped).resolves.toBeUndefined();
});
