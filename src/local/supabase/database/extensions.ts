import { citext } from '@electric-sql/pglite/contrib/citext';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

/** Hosted Supabase offers these; @supabase/lite does not load them into PGlite. */
export const EXTENSIONS = { citext, pg_trgm };

/** Without `extensions` on the path, citext silently compares as plain text. */
export const SEARCH_PATH = 'public, extensions';
