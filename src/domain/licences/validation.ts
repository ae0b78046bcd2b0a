import * as z from 'zod/mini';
import { licenceStatuses } from '../orders/order.ts';
import { userStatuses } from '../users/admin-user.ts';

/** Scripts on buyers' servers rely on these codes. */
export const validationCodes = [
  'valid',
  'unknown_key',
  'wrong_script',
  'revoked',
  'suspended',
  'server_limit',
] as const;
export type ValidationCode = (typeof validationCodes)[number];

export const validationMessages: Record<ValidationCode, string> = {
  valid: 'The licence is valid.',
  unknown_key: 'No licence has this key. Copy the current one from My Purchases.',
  wrong_script: 'This key belongs to another script.',
  revoked: 'This licence has ended.',
  suspended: 'This licence is on hold. Please contact the seller.',
  server_limit: 'This key is in use on all the servers it allows. Remove one in My Purchases.',
};

export const keyStanding = z.object({
  scriptId: z.string(),
  status: z.enum(licenceStatuses),
  ownerStatus: z.enum(userStatuses),
});

type KeyStanding = z.output<typeof keyStanding>;
type Guard = [code: ValidationCode, refuses: (key: KeyStanding, scriptId: string) => boolean];

const GUARDS: readonly Guard[] = [
  ['wrong_script', (key, scriptId) => key.scriptId !== scriptId],
  ['revoked', (key) => key.status === 'revoked'],
  ['suspended', (key) => key.status === 'suspended' || key.ownerStatus !== 'active'],
];

/** The first reason to refuse a key, short of the server limit, which is checked under a lock. */
export function refusalOf(key: KeyStanding | null, scriptId: string): ValidationCode | null {
  if (key === null) return 'unknown_key';
  return GUARDS.find(([, refuses]) => refuses(key, scriptId))?.[0] ?? null;
}
