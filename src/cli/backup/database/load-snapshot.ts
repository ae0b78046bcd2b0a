import type { Query } from '#local/supabase/index.ts';
import { BackupError } from '../backup-error.ts';
import { AUTH_TABLES, listSequences, listTables, STORE_TABLES, type Table } from './catalogue.ts';
import type { Snapshot } from './snapshot.ts';

type SavedTable = Snapshot['tables'][number];

/**
 * Triggers are off so that restored rows cause nothing, and foreign keys so that any order will do.
 * A table's owner may do this, whereas `session_replication_role` needs a special right and would
 * leave the keys unchecked.
 */
const SUSPENSIONS = `
  select format('alter table %s disable trigger %I', tgrelid::regclass, tgname) as suspend,
    format('alter table %s enable %s trigger %I', tgrelid::regclass,
      case tgenabled when 'A' then 'always' end, tgname) as resume
  from pg_trigger where tgrelid in (${STORE_TABLES}) and not tgisinternal and tgenabled in ('O', 'A')
  union all
  select format('alter table %s drop constraint %I', conrelid::regclass, conname),
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  from pg_constraint where conrelid in (${STORE_TABLES}) and contype = 'f' and conparentid = 0`;

/** Hosted Auth finds no user without this instance, and fails on a null token. Local Auth has nulls. */
const HOSTED_USER_DEFAULTS = `
  update auth.users set instance_id = '00000000-0000-0000-0000-000000000000',
    confirmation_token = '', recovery_token = '', reauthentication_token = '',
    email_change = '', email_change_token_new = '', email_change_token_current = '',
    phone_change = '', phone_change_token = ''`;

function notHere(name: string): BackupError {
  return new BackupError(
    `The backup holds ${name}, which this database lacks; if it was added by hand, add it here too.`,
  );
}

/** Only names that the catalogue gave reach the SQL, whatever the backup says. */
async function insertRows(query: Query, saved: SavedTable, tables: Table[]): Promise<void> {
  const table = tables.find(({ name }) => name === saved.name);
  if (!table) throw notHere(saved.name);
  const columns = saved.columns.flatMap((name, index) => {
    const column = table.columns.find((candidate) => candidate.name === name);
    // Auth's columns vary with its version, and none that varies is needed to sign in.
    if (!column && !AUTH_TABLES.includes(table.name)) throw notHere(`${table.name}.${name}`);
    return column ? [{ name, value: `(line ->> ${index})::${column.type}` }] : [];
  });
  const insert = `
    insert into ${table.name} (${columns.map(({ name }) => name).join(', ')}) overriding system value
    select ${columns.map(({ value }) => value).join(', ')}
    from jsonb_array_elements($1::text::jsonb) as line`;
  for await (const batch of saved.batches()) await query(insert, [`[${batch.join(',')}]`]);
}

async function replaceUsers(query: Query, snapshot: Snapshot, tables: Table[]): Promise<void> {
  await query('delete from auth.users');
  for (const name of AUTH_TABLES) {
    const saved = snapshot.tables.find((table) => table.name === name);
    if (saved) await insertRows(query, saved, tables);
  }
  const users = tables.find(({ name }) => name === 'auth.users');
  if (users?.columns.some(({ name }) => name === 'instance_id')) await query(HOSTED_USER_DEFAULTS);
}

async function restartSequences(query: Query, { sequences }: Snapshot): Promise<void> {
  const known = await listSequences(query);
  for (const { name, next } of sequences) {
    if (!known.some((sequence) => sequence.name === name)) throw notHere(name);
    // Unlike `setval`, this is undone if the transaction fails.
    await query(`alter sequence ${name} restart with ${next}`);
  }
}

/** Keeps every other session out of the store's tables until the transaction ends. */
export async function lockStoreTables(query: Query): Promise<void> {
  await query(`lock table ${await storeTableNames(query)}`);
}

async function storeTableNames(query: Query): Promise<string> {
  const tables = await query<{ name: string }>(
    `select oid::regclass::text as name from (${STORE_TABLES}) as tables order by 1`,
  );
  return tables.map(({ name }) => name).join(', ');
}

/**
 * Replaces every row, within a prepared transaction, in a database that has the snapshot's
 * migrations. `adjust` runs last, with the triggers still off.
 */
export async function loadSnapshot(
  query: Query,
  snapshot: Snapshot,
  adjust?: () => Promise<void>,
): Promise<void> {
  const tables = await listTables(query);
  const suspensions = await query<{ suspend: string; resume: string }>(SUSPENSIONS);
  for (const { suspend } of suspensions) await query(suspend);

  // Auth's tables are not ours to alter, so whatever a trigger on them writes is emptied after.
  await replaceUsers(query, snapshot, tables);
  await query(`truncate ${await storeTableNames(query)}`);
  for (const saved of snapshot.tables) {
    if (!AUTH_TABLES.includes(saved.name)) await insertRows(query, saved, tables);
  }
  await restartSequences(query, snapshot);
  await adjust?.();

  for (const { resume } of suspensions) await query(resume);
}
