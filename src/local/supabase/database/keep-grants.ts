import type { Connection } from '@supabase/lite';

/**
 * On its first request, @supabase/lite grants every table to `anon` and `authenticated`, undoing
 * the migrations' revokes. Marking that step as done skips it; platform-schema.ts makes the roles.
 */
export function keepGrants(connection: Connection): void {
  Object.assign(connection, { rlsState: 'active' });
}
