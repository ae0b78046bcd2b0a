import * as z from 'zod/mini';
import { timestamp } from '../api/fields.ts';

/** Lets people and secret scanners recognise a token. */
export const TOKEN_PREFIX = 'scriptyard_';

export const apiToken = z.object({
  id: z.uuid(),
  name: z.string(),
  /** The username of the admin who made it. */
  owner: z.string(),
  /** Null for every script, present and future. */
  script_ids: z.nullable(z.array(z.string())),
  expires_at: z.nullable(timestamp),
  last_used_at: z.nullable(timestamp),
  created_at: timestamp,
});

export type ApiToken = z.output<typeof apiToken>;
