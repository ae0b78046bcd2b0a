import * as z from 'zod/mini';
import { timestamp } from '../api/fields.ts';

export const roles = ['user', 'admin'] as const;
export type Role = (typeof roles)[number];

export const user = z.object({
  id: z.uuid(),
  username: z.string(),
  email: z.string(),
  /** A new address that has not been confirmed yet. */
  pending_email: z.nullable(z.string()),
  first_name: z.string(),
  last_name: z.string(),
  /** A file name under `/api/uploads/avatars/`. */
  profile_image: z.nullable(z.string()),
  email_verified: z.boolean(),
  role: z.enum(roles),
  created_at: timestamp,
});

/** `token` is the short-lived access token; an HttpOnly cookie set with it renews it. */
export const session = z.object({ token: z.string(), user });

export type User = z.output<typeof user>;
export type Session = z.output<typeof session>;
