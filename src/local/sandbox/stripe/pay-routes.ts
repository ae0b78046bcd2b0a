import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Routes } from '../provider.ts';
import { requireCheckout, type Account, type Checkout } from './account.ts';
import { finishedPage, payPage, returnAddress, unknownCheckoutPage } from './pay-page.ts';
import { DECLINE_MESSAGE } from './payments.ts';
import { catchUp, decline, payNow, payWithDelay } from './session-lifecycle.ts';

const MAX_FORM_BYTES = 16 * 1024;

async function act(account: Account, checkout: Checkout, outcome: unknown): Promise<Response> {
  const { id, success_url, cancel_url } = checkout.session;
  const backTo = (address: string): Response =>
    new Response(null, { status: 303, headers: { Location: returnAddress(address, id) } });

  if (outcome === 'cancel' && cancel_url) return backTo(cancel_url);
  if (outcome === 'decline' && checkout.total > 0) {
    decline(account, checkout);
    return payPage(checkout, DECLINE_MESSAGE);
  }
  if (outcome !== 'pay' && outcome !== 'pay-and-close' && outcome !== 'delay') {
    return payPage(checkout, 'That outcome is not one of those offered below.', 400);
  }

  const eventId = outcome === 'delay' ? payWithDelay(account, checkout) : payNow(account, checkout);
  // Stripe holds the buyer until the webhook is answered, or has timed out.
  await account.webhooks.attemptEnded(eventId);
  return outcome !== 'pay-and-close' && success_url
    ? backTo(success_url)
    : finishedPage(requireCheckout(account, id));
}

/** The hosted page that a session's `url` leads to. */
export function payRoutes(account: Account): Routes {
  const app: Routes = new Hono();

  function currentCheckout(id: string): Checkout | undefined {
    catchUp(account);
    return account.checkouts.get(id);
  }

  app.get('/:id', (c) => {
    const checkout = currentCheckout(c.req.param('id'));
    if (!checkout) return unknownCheckoutPage();
    return checkout.session.status === 'open' ? payPage(checkout) : finishedPage(checkout);
  });

  app.post('/:id', bodyLimit({ maxSize: MAX_FORM_BYTES }), async (c) => {
    const { outcome } = await c.req.parseBody();
    // Nothing is awaited between this read and the payment, so two tabs cannot both pay.
    const checkout = currentCheckout(c.req.param('id'));
    if (!checkout) return unknownCheckoutPage();
    if (checkout.session.status !== 'open') return finishedPage(checkout, 409);
    return act(account, checkout, outcome);
  });

  return app;
}
