import * as z from 'zod/mini';
import { timestamp } from '../api/fields.ts';
import { licenceStatuses } from '../orders/order.ts';

export const licence = z.object({
  id: z.uuid(),
  script_id: z.string(),
  status: z.enum(licenceStatuses),
  key: z.string(),
  /** Null if there is none. */
  server_limit: z.nullable(z.int()),
  server_count: z.int(),
  /** The latest hundred of `server_count`. */
  servers: z.array(
    z.object({ id: z.uuid(), address: z.string(), name: z.string(), last_seen_at: timestamp }),
  ),
});

export const adminLicence = z.extend(licence, {
  script_name: z.string(),
  owner: z.object({ id: z.uuid(), username: z.string(), email: z.string() }),
});

export type Licence = z.output<typeof licence>;
export type AdminLicence = z.output<typeof adminLicence>;

/** A key as it is stored, whatever its case and spacing. No key holds an O, an I or an L. */
export function normaliseKey(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[\s\p{Dash}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
    .replace(/.{5}(?=.)/gu, '$&-');
}

export function describeServerUse({ server_count: count, server_limit: limit }: Licence): string {
  const servers = (limit ?? count) === 1 ? 'server' : 'servers';
  return limit === null ? `${count} ${servers}` : `${count} of ${limit} ${servers}`;
}
