import { html } from 'hono/html';
import { pageResponse, type Markup } from '#local/shared/page.ts';
import type { Checkout } from './account.ts';

const STYLES = `
  main { max-width: 512px; }
  .card { padding: 24px; }
  table { width: 100%; margin: 16px 0; border-collapse: collapse; }
  th, td { padding: 12px 0; border-top: 1px solid var(--divider); vertical-align: top; }
  th { font-weight: 400; text-align: left; }
  td { padding-left: 16px; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
  tfoot th, tfoot td { font-size: 20px; font-weight: 600; }
  button {
    display: block; width: 100%; min-height: 44px; margin-top: 8px; padding: 8px 16px; cursor: pointer;
    border: 1px solid var(--control); border-radius: 8px; background: none; color: inherit;
    font: inherit; font-size: 14px;
  }
  button:hover { background: var(--raised); }
  button[value='pay'] {
    border-color: transparent; background: var(--primary); color: #ffffff; font-size: 16px; font-weight: 600;
  }
  button[value='pay']:hover { background: var(--link); }
  [role='alert'] {
    margin-bottom: 16px; padding: 12px 16px; border: 1px solid; border-radius: 8px; color: var(--danger);
  }
`;

function card(title: string, content: Markup, status?: number): Promise<Response> {
  return pageResponse({
    tool: 'Payment sandbox',
    notice: 'Payments are simulated. No money moves.',
    styles: STYLES,
    title,
    status,
    body: html`<div class="card">
      <h1>${title}</h1>
      ${content}
    </div>`,
  });
}

function summary({ lines, total, currency }: Checkout): Markup {
  const money = new Intl.NumberFormat('en-US', { style: 'currency', currency });
  const row = (label: string, amount: number): Markup =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${money.format(amount / 100)}</td>
    </tr>`;
  const rows = lines.map(({ name, quantity, unitAmount }) =>
    row(quantity > 1 ? `${name} × ${quantity}` : name, unitAmount * quantity),
  );
  return html`<table>
    <tbody>
      ${rows}
    </tbody>
    <tfoot>
      ${row('Total', total)}
    </tfoot>
  </table>`;
}

/** One of the store's addresses with the session's id in place of Stripe's placeholder. */
export function returnAddress(template: string, sessionId: string): string {
  return new URL(template.replaceAll('{CHECKOUT_SESSION_ID}', sessionId)).href;
}

export function payPage(checkout: Checkout, error?: string, status?: number): Promise<Response> {
  const { customer_email, cancel_url, custom_text } = checkout.session;
  const note = (text?: string | null): Markup | false =>
    Boolean(text) && html`<p class="muted">${text}</p>`;
  const button = (outcome: string, label: string): Markup =>
    html`<button name="outcome" value="${outcome}">${label}</button>`;

  // Only one button has "pay" in its name, so that a test can find it by that word alone.
  const content = html`${note(customer_email)} ${summary(checkout)}
    ${error && html`<p role="alert">${error}</p>`}
    <form method="post">
      ${note(custom_text.submit?.message)} ${button('pay', 'Pay')}
      ${cancel_url && button('cancel', 'Cancel')} ${note(custom_text.after_submit?.message)}
      <h2>Try another outcome</h2>
      ${button('pay-and-close', 'Succeed, but never return to the store')}
      ${
        checkout.total > 0 && [
          button('delay', 'Succeed after a minute'),
          button('decline', 'Decline the card'),
        ]
      }
    </form>`;
  return card('Checkout', content, status);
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
    ${summary(checkout)} ${link}`;
  return card(ending(checkout), content, status);
}

export function unknownCheckoutPage(): Promise<Response> {
  return card('No such checkout', html`<p>Go back to the store and start again.</p>`, 404);
}
