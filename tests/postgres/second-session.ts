import postgres from 'postgres';
import type { Backend } from '#tests/support/backend.ts';

/** Connections to a store's database that are not the store's, so that a test can hold locks. */
export async function connectBeside(store: Backend) {
  const [database] = await store.query('select current_database() as name');
  return postgres(new URL(`/${database?.name}`, process.env.TEST_DATABASE_URL).href, { max: 3 });
}
