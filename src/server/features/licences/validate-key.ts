import * as z from 'zod/mini';
import { normaliseKey } from '#domain/licences/licence.ts';
import { keyStanding, refusalOf, type ValidationCode } from '#domain/licences/validation.ts';
import { truncate } from '#domain/text/truncate.ts';
import { countAttempt, MINUTES, networkOf } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

/** A server that starts checks all of its scripts at once. */
const CHECKS_PER_MINUTE = 120;
const SHOWN_NAME_LENGTH = 100;

interface KeyCheck {
  key: string;
  script_id: string;
  server_name?: string | undefined;
}

export async function validateKey(
  services: Services,
  check: KeyCheck,
  ip: string,
): Promise<ValidationCode> {
  const { db } = services;
  const network = networkOf(ip);
  await countAttempt(services, [
    { key: `validate ${network}`, max: CHECKS_PER_MINUTE, seconds: MINUTES },
  ]);

  const p_key = normaliseKey(check.key);
  const standing = await db.ask('read_key_standing', { p_key }, z.nullable(keyStanding));
  const refusal = refusalOf(standing, check.script_id);
  if (refusal) return refusal;

  const server = {
    p_key,
    p_address: network === ip ? ip : `${network}::/64`,
    p_name: truncate(check.server_name ?? '', SHOWN_NAME_LENGTH),
  };
  const admitted = await db.ask('admit_server', server, z.nullable(z.boolean()));
  if (admitted === null) return 'unknown_key';
  return admitted ? 'valid' : 'server_limit';
}
