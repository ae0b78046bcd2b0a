import { Hono } from 'hono';
import type { Routes } from '../provider.ts';
import { readBody } from '../read-body.ts';
import { requireCheckout, type Account, type Checkout } from './account.ts';
import { answerChallenge, challengeAnswer, confirm, confirmation } from './elements/confirm.ts';
import { endDelayedPayment, expire } from './session-lifecycle.ts';

/** Brings about, on request, what a buyer, a bank or the clock would do to a payment. */
export function stripeControlRoutes(account: Account): Routes {
  const app: Routes = new Hono();
  const { webhooks } = account;
  const actions: Record<string, (checkout: Checkout) => void> = {
    settle: (checkout) => endDelayedPayment(account, checkout, 'succeeded'),
    fail: (checkout) => endDelayedPayment(account, checkout, 'failed'),
    lapse: (checkout) => expire(account, checkout),
  };

  for (const [name, action] of Object.entries(actions)) {
    app.post(`/sessions/:id/${name}`, async (c) => {
      await webhooks.announcing(() => action(requireCheckout(account, c.req.param('id'))));
      return c.json({});
    });
  }

  app.post('/confirm', async (c) => {
    const body = await readBody(c.req.raw, confirmation);
    return Response.json(await webhooks.announcing(() => confirm(account, body)));
  });

  app.post('/challenge', async (c) => {
    const body = await readBody(c.req.raw, challengeAnswer);
    return Response.json(await webhooks.announcing(() => answerChallenge(account, body)));
  });

  return app;
}
