import { html } from 'hono/html';
import type { Markup } from '#local/shared/page.ts';
import type { Payment } from '../back-office.ts';
import { sandboxPage } from '../pages.ts';
import { WEBHOOK_MODES, type Delivery, type WebhookMode } from '../webhook-queue.ts';
import { actionButton, actionForm, paymentCard, type Problem } from './payment-card.ts';

interface Dashboard {
  payments: Payment[];
  events: Delivery[];
  mode: WebhookMode;
  problem?: Problem;
}

const MOST_SHOWN = 50;

const MODE_LABELS: Record<WebhookMode, string> = {
  deliver: 'Deliver at once',
  hold: 'Hold until later',
  drop: 'Drop',
  repeat: 'Send twice',
};

const STYLES = `
  main { max-width: 800px; }
  h2 { margin-top: 32px; font-size: 20px; }
  h3 { margin: 0; font-size: 16px; }
  .card { margin-top: 12px; padding: 16px; }
  form { display: flex; flex-wrap: wrap; gap: 8px; align-items: end; margin-top: 12px; }
  label { display: grid; font-size: 14px; }
  input {
    width: 128px; min-height: 44px; padding: 8px 12px; font: inherit;
    border: 1px solid var(--control); border-radius: 8px;
  }
  [aria-pressed='true'], [aria-pressed='true']:hover { border-color: transparent; background: var(--primary); color: #ffffff; }
  ul { margin: 16px 0 0; padding: 0; }
  li {
    display: flex; gap: 16px; align-items: center; justify-content: space-between; padding: 8px 0;
    border-top: 1px solid var(--divider);
  }
  li form { flex: none; margin: 0; }
`;

function newest<Row>(rows: Row[], name: string): { shown: Row[]; note: Markup | false } {
  const text =
    rows.length === 0 ? `No ${name} yet.` : `The newest ${MOST_SHOWN} of ${rows.length} ${name}.`;
  const note =
    (rows.length === 0 || rows.length > MOST_SHOWN) && html`<p class="muted">${text}</p>`;
  return { shown: rows.slice(-MOST_SHOWN).toReversed(), note };
}

function eventRow({ id, type, objectId, status, lastResponse }: Delivery): Markup {
  return html`<li id="${id}">
    <div>
      ${type}: ${status}${lastResponse !== null && `, answered ${lastResponse}`}
      <div class="muted">${objectId}</div>
    </div>
    ${actionForm(id, actionButton('send', status === 'delivered' ? 'Send again' : 'Send now'))}
  </li>`;
}

export function dashboardPage({ mode, problem, ...rows }: Dashboard): Promise<Response> {
  const payments = newest(rows.payments, 'payments');
  const events = newest(rows.events, 'webhooks');
  const modeButton = (value: WebhookMode): Markup =>
    html`<button name="action" value="${value}" aria-pressed="${String(value === mode)}">
      ${MODE_LABELS[value]}
    </button>`;

  const body = html`<h1>Dashboard</h1>
    <p>
      Do here what a seller, a buyer or a bank would do at Stripe or PayPal. The store learns of it
      by webhook.
    </p>
    <h2>Payments</h2>
    ${payments.note} ${payments.shown.map((payment) => paymentCard(payment, problem))}
    <h2 id="webhooks">Webhooks</h2>
    ${actionForm('webhooks', WEBHOOK_MODES.map(modeButton))} ${events.note}
    <ul>
      ${events.shown.map(eventRow)}
    </ul>`;
  return sandboxPage({ title: 'Dashboard', styles: STYLES, body, status: problem ? 400 : 200 });
}
