import type { Beacon } from '#domain/statistics/endpoints.ts';
import { bucketOf, vitalNames } from '#domain/statistics/web-vitals.ts';
import { HOURS, networkOf } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

const BEACONS_PER_HOUR = 120;
const CRAWLER = /bot[/;)-]|crawler|spider|lighthouse/i;

/** What does not count is dropped in silence: a shopper's page has no use for an error. */
export async function recordBeacon(
  { db, secrets }: Services,
  { view, page = 'other', vitals = {} }: Beacon,
  sender: { ip: string; userAgent: string },
): Promise<void> {
  if (CRAWLER.test(sender.userAgent)) return;

  const buckets: Record<string, number> = {};
  for (const name of vitalNames) {
    if (vitals[name] !== undefined) buckets[name] = bucketOf(name, vitals[name]);
  }
  // The limit rides along, so that the most frequent call costs one round trip.
  const key = secrets.fingerprint('rate limit', `beacon from ${networkOf(sender.ip)}`);
  await db.run('record_beacon', {
    p_beacon: { view, page, buckets },
    p_limits: [{ key, max: BEACONS_PER_HOUR, seconds: HOURS }],
  });
}
