import type { PostgresType } from 'postgres';

function jsonType(oid: number): PostgresType<unknown> {
  return {
    to: oid,
    from: [oid],
    serialize: (value) => (typeof value === 'string' ? value : JSON.stringify(value)),
    parse: (text: string): unknown => JSON.parse(text),
  };
}

/** @supabase/lite encodes JSON parameters, then has its PostgreSQL driver encode them again. */
export const JSON_TYPES = { json: jsonType(114), jsonb: jsonType(3802) };
