import type { Query } from '#local/supabase/index.ts';
import { BackupError } from '../backup-error.ts';
import type { Store } from '../stores/store.ts';
import { prepareTransaction } from './catalogue.ts';
import { loadSnapshot, lockStoreTables } from './load-snapshot.ts';
import type { Snapshot } from './snapshot.ts';

/** Migrations and mere visits add rows too. Whatever else a seller could miss needs an account first. */
const ANY_DATA = `
  select 1 where exists (select from auth.users) or exists (select from public.scripts)
    or exists (select from public.orders) or exists (select from public.contact_messages)`;

/** Each may have been carried out since the backup. As failed tasks, they can be retried one by one. */
const HOLD_TASKS = `
  update public.outbox
  set due_at = null, last_error = 'Held back by a restore. It may have been carried out already.'
  where due_at is not null returning id`;

/** These too may have been carried out, and a repeat would reach thousands. */
const END_BULK_JOBS = `
  select public.end_bulk_job(id, 'Stopped by a restore. The rest may have been carried out already.')
  from public.bulk_jobs where due_at is not null`;

/** The logo and icon are the only files that are kept by their whole address. */
const movePicture = (column: string): string => `
  update public.settings set ${column} = $1::text || key
  from (select unnest(uploaded_pictures) as key from public.settings) as uploaded
  where strpos(${column}, key) > 0`;

export async function requireEmpty(query: Query, storeName: string): Promise<void> {
  if ((await query(ANY_DATA)).length === 0) return;
  throw new BackupError(
    `There is data in ${storeName} already; back it up, then add --replace to erase it.`,
  );
}

/**
 * The published pages were built from the data that is about to go. The function that this returns
 * marks every script, old or restored, as changed since then.
 */
async function rememberSite(query: Query): Promise<() => Promise<void>> {
  const [site] = await query<{ revision: string; ids: string }>(`
    select revision::text, array(select script_id from public.script_revisions)::text as ids
    from public.site_state`);
  return async () => {
    await query('update public.site_state set revision = greatest(revision, $1::text::bigint)', [
      site?.revision ?? '0',
    ]);
    await query(
      `select public.note_site_change(array(
        select unnest($1::text::text[]) union select script_id from public.script_revisions
      ))`,
      [site?.ids ?? '{}'],
    );
    await query(`
      insert into public.script_ratings (script_id, revision)
      select id, public.site_revision() from public.scripts
      on conflict (script_id) do update set revision = excluded.revision`);
  };
}

/** Discord keeps the roles given since the backup. The function that this returns has them checked. */
async function rememberDiscord(query: Query): Promise<() => Promise<void>> {
  const [before] = await query<{ members: string | null }>(`
    select jsonb_agg(m)::text as members
    from (select discord_id, held_roles from public.discord_members) as m`);
  return async () => {
    await query('select public.realign_discord($1::text::jsonb)', [before?.members ?? '[]']);
  };
}

/** All or nothing. Returns how many outbox tasks were held back. */
export function replaceStoreData(
  store: Store,
  snapshot: Snapshot,
  { replace }: { replace?: boolean },
): Promise<number> {
  return store.transaction(async (query) => {
    await prepareTransaction(query);
    await lockStoreTables(query);
    // Someone may have registered while the files were being copied.
    if (!replace) await requireEmpty(query, 'the store');
    const outdateSite = await rememberSite(query);
    const realignDiscord = await rememberDiscord(query);

    let heldTasks = 0;
    await loadSnapshot(query, snapshot, async () => {
      heldTasks = (await query(HOLD_TASKS)).length;
      await query(END_BULK_JOBS);
      await query(movePicture('logo_url'), [store.files.mediaUrl]);
      await query(movePicture('favicon_url'), [store.files.mediaUrl]);
      await outdateSite();
      await realignDiscord();
    });
    await store.markRestored?.(query);
    return heldTasks;
  });
}
