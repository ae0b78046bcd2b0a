import { HOURS, MINUTES, networkOf, type RateLimit } from '../../platform/rate-limits.ts';

/** The tight limit is on the pair, so that a stranger's guesses cannot lock the owner out. */
export function passwordLimits(email: string, ip: string): RateLimit[] {
  const network = networkOf(ip);
  return [
    { key: `password ${email} ${network}`, max: 10, seconds: 15 * MINUTES },
    { key: `password from ${network}`, max: 100, seconds: 15 * MINUTES },
    { key: `password of ${email}`, max: 40, seconds: 15 * MINUTES },
  ];
}

export function registrationLimits(email: string, ip: string): RateLimit[] {
  return [
    { key: `register from ${networkOf(ip)}`, max: 100, seconds: HOURS },
    { key: `register ${email}`, max: 5, seconds: HOURS },
  ];
}

export function mailedLinkLimits(email: string, ip: string): RateLimit[] {
  return [
    { key: `link from ${networkOf(ip)}`, max: 30, seconds: HOURS },
    { key: `link to ${email}`, max: 5, seconds: HOURS },
  ];
}

export function avatarLimits(userId: string): RateLimit[] {
  return [{ key: `avatar of ${userId}`, max: 20, seconds: HOURS }];
}
