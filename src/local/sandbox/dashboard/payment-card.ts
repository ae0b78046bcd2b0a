import { html } from 'hono/html';
import type { Markup } from '#local/shared/page.ts';
import { unrefunded, type Payment } from '../back-office.ts';
import type { BookedRefund } from '../books.ts';
import { formatMoney } from '../pages.ts';

/** A refused action, shown again beside its form. */
export interface Problem {
  id: string;
  message: string;
  amount: string;
}

const PROVIDERS = { stripe: 'Stripe', paypal: 'PayPal' };

export function actionButton(action: string, label: string): Markup {
  return html`<button name="action" value="${action}">${label}</button>`;
}

export function actionForm(id: string, content: Markup | Markup[]): Markup {
  return html`<form method="post" action="/#${id}">
    <input type="hidden" name="id" value="${id}" />${content}
  </form>`;
}

function refundRow({ id, amount, status }: BookedRefund, currency: string): Markup {
  const ends = [
    actionButton('settle-refund', 'Complete the refund'),
    actionButton('fail-refund', 'Fail the refund'),
  ];
  return html`<p id="${id}">Refund of ${formatMoney(amount, currency)}: ${status}</p>
    ${status === 'pending' && actionForm(id, ends)}`;
}

function disputeRow({ id, dispute, currency }: Payment): Markup | null {
  if (!dispute) return null;
  const { status, amount } = dispute;
  const verdicts = html`${actionButton('win', 'Win the dispute')}
  ${status !== 'lost' && actionButton('lose', 'Lose the dispute')}`;
  return html`<p>Dispute over ${formatMoney(amount, currency)}: ${status}</p>
    ${status !== 'won' && actionForm(id, verdicts)}`;
}

function actions(payment: Payment, typed = ''): Markup | null {
  const { id, status, dispute, currency, chargedBack } = payment;
  if (status === 'pending') {
    return actionForm(id, [actionButton('settle', 'Settle'), actionButton('fail', 'Fail')]);
  }
  const left = unrefunded(payment) - chargedBack;
  if (status === 'failed' || left === 0 || dispute?.status === 'chargeback') return null;
  const disputes = [
    actionButton('chargeback', 'Open a chargeback'),
    actionButton('inquiry', 'Open an inquiry'),
  ];
  return actionForm(
    id,
    html`<label>
        Amount in ${currency}
        <input name="amount" inputmode="decimal" value="${typed || (left / 100).toFixed(2)}" />
      </label>
      ${actionButton('refund', 'Refund')} ${actionButton('slow-refund', 'Start a slow refund')}
      ${!dispute && disputes}`,
  );
}

export function paymentCard(payment: Payment, problem?: Problem): Markup {
  const { id, provider, description, amount, kept, currency, status, refunds } = payment;
  const own = [id, ...refunds.map((refund) => refund.id)].includes(problem?.id ?? '')
    ? problem
    : undefined;
  return html`<article class="card" id="${id}" aria-labelledby="${id}-title">
    <h3 id="${id}-title">${formatMoney(amount, currency)} by ${PROVIDERS[provider]}: ${status}</h3>
    <p>${description}</p>
    <p class="muted">${id} · the seller keeps ${formatMoney(kept, currency)}</p>
    ${refunds.map((refund) => refundRow(refund, currency))} ${disputeRow(payment)}
    ${own && html`<p role="alert">${own.message}</p>`} ${actions(payment, own?.amount)}
  </article>`;
}
