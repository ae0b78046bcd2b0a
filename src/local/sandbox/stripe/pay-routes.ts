import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MAX_FORM_BYTES, seeOther, UNKNOWN_OUTCOME } from '../pages.ts';
import type { Routes } from '../provider.ts';
import { requireCheckout, type Account, type Checkout } from './account.ts';
import { GENERIC_DECLINE, hostedPayer } from './cards.ts';
import { finishedPage, payPage, returnAddress, unknownCheckoutPage } from './pay-page.ts';
import { catchUp, payNow, payWithDelay } from './session-lifecycle.ts';

async function act(account: Account, checkout: Checkout, outcome: unknown): Promise<Response> {
  const { id, success_url, cancel_url, customer_email } = checkout.session;
  const backTo = (address: string): Response => seeOther(returnAddress(address, id));

  if (outcome === 'cancel' && cancel_url) return backTo(cancel_url);
  if (outcome === 'decline' && checkout.total > 0) {
    const payer = hostedPayer(customer_email, GENERIC_DECLINE);
    await account.webhooks.announcing(() => payNow(account, checkout, payer));
    return payPage(checkout, GENERIC_DECLINE.message);
  }
  if (outcome !== 'pay' && outcome !== 'pay-and-close' && outcome !== 'delay') {
    return payPage(checkout, UNKNOWN_OUTCOME, 400);
  }

  const pay = outcome === 'delay' ? payWithDelay : payNow;
  // Stripe holds the buyer until the webhook is answered, or has timed out.
  await account.webhooks.announcing(() => pay(account, checkout, hostedPayer(customer_email)));
  return outcome !== 'pay-and-close' && success_url
    ? backTo(success_url)
    : finishedPage(requireCheckout(account, id));
}

/** The hosted page that a session's `url` leads to. */
export function payRoutes(account: Account): Routes {
  const app: Routes = new Hono();

  function currentCheckout(id: string): Checkout | undefined {
    catchUp(account);
    const checkout = account.checkouts.get(id);
    return checkout?.session.ui_mode === 'hosted_page' ? checkout : undefined;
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
