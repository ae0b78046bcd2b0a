import { Hono } from 'hono';
import type { Routes } from '../provider.ts';
import { requireCheckout, type Account, type Checkout } from './account.ts';
import { StripeRefusal } from './errors.ts';
import { endDelayedPayment, expire } from './session-lifecycle.ts';

/** Brings about, on request, what a bank or the clock would do to a session. */
export function stripeControlRoutes(account: Account): Routes {
  const app: Routes = new Hono();
  const actions: Record<string, (checkout: Checkout) => string> = {
    settle: (checkout) => endDelayedPayment(account, checkout, 'succeeded'),
    fail: (checkout) => endDelayedPayment(account, checkout, 'failed'),
    lapse: (checkout) => expire(account, checkout),
  };

  for (const [name, action] of Object.entries(actions)) {
    app.post(`/sessions/:id/${name}`, async (c) => {
      const eventId = action(requireCheckout(account, c.req.param('id')));
      await account.webhooks.attemptEnded(eventId);
      return c.json({ eventId });
    });
  }

  app.onError((error) => {
    if (!(error instanceof StripeRefusal)) throw error;
    return Response.json({ error: error.message }, { status: error.details.status ?? 409 });
  });
  return app;
}
