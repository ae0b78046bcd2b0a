import { Hono } from 'hono';
import type { Forward } from '../forward.ts';
import { createLock } from '../lock.ts';
import { adminRoutes, type AdminOptions } from './admin-routes.ts';

/** Only what the store calls is served: @supabase/lite's `/otp` makes accounts even with sign-up off. */
const FORWARDED = ['/token', '/user', '/logout', '/verify', '/signup', '/health', '/settings'];

export function authRoutes({ forward, ...admin }: AdminOptions & { forward: Forward }): Hono {
  const takeTurn = createLock();
  const routes = new Hono();
  routes.route('/admin', adminRoutes(admin));

  // @supabase/lite rotates a refresh token in several steps with no lock, so two tabs that
  // refresh together would fork the session or be refused.
  routes.post('/token', async (c, next) => {
    if (c.req.query('grant_type') !== 'refresh_token') return next();
    const release = await takeTurn();
    await next().finally(release);
  });
  for (const path of FORWARDED) routes.all(path, (c) => forward(c.req.raw));
  return routes;
}
