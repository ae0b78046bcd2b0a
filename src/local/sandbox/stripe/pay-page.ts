import { html } from 'hono/html';
import type { Markup } from '#local/shared/page.ts';
import { billTable, buyerPage, outcomeButton } from '../pages.ts';
import type { Checkout } from './account.ts';

/** One of the store's addresses with the session's id in place of Stripe's placeholder. */
export function returnAddress(template: string, sessionId: string): string {
  return new URL(template.replaceAll('{CHECKOUT_SESSION_ID}', sessionId)).href;
}

export function payPage(checkout: Checkout, error?: string, status?: number): Promise<Response> {
  const { customer_email, cancel_url, custom_text } = checkout.session;
  const note = (text?: string | null): Markup | false =>
    Boolean(text) && html`<p class="muted">${text}</p>`;
  const content = html`${note(customer_email)} ${billTable(checkout)}
    ${error && html`<p role="alert">${error}</p>`}
    <form method="post">
      ${note(custom_text.submit?.message)} ${outcomeButton('pay', 'Pay')}
      ${cancel_url && outcomeButton('cancel', 'Cancel')} ${note(custom_text.after_submit?.message)}
      <h2>Try another outcome</h2>
      ${outcomeButton('pay-and-close', 'Succeed, but never return to the store')}
      ${
        checkout.total > 0 && [
          outcomeButton('delay', 'Succeed after a minute'),
          outcomeButton('decline', 'Decline the card'),
        ]
      }
    </form>`;
  return buyerPage('Checkout', content, status);
}

function ending({ session, clearsAt }: Checkout): string {
  if (session.status === 'expired') return 'This checkout has expired';
  if (clearsAt !== null) return 'This payment is being processed';
  return session.payment_status === 'unpaid' ? 'This payment failed' : 'Payment received';
}

export function finishedPage(checkout: Checkout, status?: number): Promise<Response> {
  const { session } = checkout;
  const back = session.status === 'expired' ? session.cancel_url : session.success_url;
  const link = back && html`<a href="${returnAddress(back, session.id)}">Return to the store</a>`;
  const content = html`<p class="muted">You can close this tab.</p>
    ${billTable(checkout)} ${link}`;
  return buyerPage(ending(checkout), content, status);
}

export function unknownCheckoutPage(): Promise<Response> {
  return buyerPage('No such checkout', html`<p>Go back to the store and start again.</p>`, 404);
}
