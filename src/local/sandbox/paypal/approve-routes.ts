import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { html } from 'hono/html';
import {
  billTable,
  buyerPage,
  MAX_FORM_BYTES,
  outcomeButton,
  seeOther,
  UNKNOWN_OUTCOME,
} from '../pages.ts';
import type { Routes } from '../provider.ts';
import type { Funding, Merchant, Order } from './merchant.ts';
import { approve, catchUp } from './orders.ts';
import { PAYER_ID } from './wire.ts';

const APPROVALS = new Map<unknown, Funding>([
  ['pay', 'good'],
  ['delay', 'slow'],
  ['decline-at-capture', 'declined'],
  ['deny-capture', 'denied'],
]);

function wayBack({ id, context }: Order, approved: boolean): string {
  const url = new URL(approved ? context.return_url : context.cancel_url);
  url.searchParams.set('token', id);
  if (approved) url.searchParams.set('PayerID', PAYER_ID);
  return url.href;
}

function approvePage(order: Order, error?: string, status?: number): Promise<Response> {
  const content = html`<p class="muted">${order.context.brand_name}</p>
    ${billTable(order.bill)} ${error && html`<p role="alert">${error}</p>`}
    <form method="post">
      ${outcomeButton('pay', 'Pay')} ${outcomeButton('cancel', 'Cancel')}
      <h2>Try another outcome</h2>
      ${outcomeButton('pay-and-close', 'Approve, but never return to the store')}
      ${outcomeButton('delay', 'Succeed after a minute')}
      ${outcomeButton('decline', 'Decline here')}
      ${outcomeButton('decline-at-capture', 'Approve, then refuse the capture')}
      ${outcomeButton('deny-capture', 'Approve, then capture as declined')}
    </form>`;
  return buyerPage('PayPal checkout', content, status);
}

function finishedPage(order: Order, status?: number): Promise<Response> {
  const approved = order.status !== 'lapsed';
  const content = html`<p class="muted">You can close this tab.</p>
    ${billTable(order.bill)} <a href="${wayBack(order, approved)}">Return to the store</a>`;
  return buyerPage(approved ? 'Payment approved' : 'This checkout has expired', content, status);
}

async function act(merchant: Merchant, order: Order, outcome: unknown): Promise<Response> {
  if (outcome === 'cancel') return seeOther(wayBack(order, false));
  if (outcome === 'decline') return approvePage(order, 'Your payment method was declined.');
  if (outcome === 'pay-and-close') {
    await merchant.webhooks.announcing(() => approve(merchant, order, 'good'));
    return finishedPage(order);
  }
  const funding = APPROVALS.get(outcome);
  if (!funding) return approvePage(order, UNKNOWN_OUTCOME, 400);
  // Unlike Stripe, PayPal does not hold the buyer for the webhook, so the two race to the store.
  merchant.journal.transaction(() => approve(merchant, order, funding));
  return seeOther(wayBack(order, true));
}

/** The page that an order's `payer-action` or `approve` link leads to. */
export function approveRoutes(merchant: Merchant): Routes {
  const app: Routes = new Hono();

  app.on(['GET', 'POST'], '/', bodyLimit({ maxSize: MAX_FORM_BYTES }), async ({ req }) => {
    const form = req.method === 'POST' ? await req.parseBody() : undefined;
    catchUp(merchant);
    const order = merchant.orders.get(req.query('token') ?? '');
    if (!order)
      return buyerPage('No such checkout', html`<p>Go back to the store and start again.</p>`, 404);
    if (order.status === 'COMPLETED' || order.status === 'lapsed')
      return finishedPage(order, form ? 409 : 200);
    return form ? act(merchant, order, form.outcome) : approvePage(order);
  });

  return app;
}
