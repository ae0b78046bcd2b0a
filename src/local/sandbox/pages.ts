import { html } from 'hono/html';
import { pageResponse, type Markup } from '#local/shared/page.ts';

export interface Bill {
  lines: readonly { name: string; quantity: number; unitAmount: number }[];
  currency: string;
  total: number;
}

const CONTROL_STYLES = `
  button {
    min-height: 44px; padding: 8px 16px; cursor: pointer; font: inherit; font-size: 14px;
    border: 1px solid var(--control); border-radius: 8px; background: none; color: inherit;
  }
  button:hover { background: var(--raised); }
  [role='alert'] {
    margin-bottom: 16px; padding: 12px 16px; border: 1px solid; border-radius: 8px; color: var(--danger);
  }
`;

const BUYER_STYLES = `
  main { max-width: 512px; }
  .card { padding: 24px; }
  table { width: 100%; margin: 16px 0; border-collapse: collapse; }
  th, td { padding: 12px 0; border-top: 1px solid var(--divider); vertical-align: top; }
  th { font-weight: 400; text-align: left; }
  td { padding-left: 16px; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
  tfoot th, tfoot td { font-size: 20px; font-weight: 600; }
  button { display: block; width: 100%; margin-top: 8px; }
  button[value='pay'] {
    border-color: transparent; background: var(--primary); color: #ffffff; font-size: 16px; font-weight: 600;
  }
  button[value='pay']:hover { background: var(--link); }
`;

export const MAX_FORM_BYTES = 16 * 1024;
export const UNKNOWN_OUTCOME = 'That outcome is not one of those offered below.';

export function formatMoney(amount: number, currency: string): string {
  return new Intl.NumberFormat('en-US', { style: 'currency', currency }).format(amount / 100);
}

export function sandboxPage(page: {
  title: string;
  styles: string;
  body: Markup;
  status?: number;
}): Promise<Response> {
  return pageResponse({
    ...page,
    tool: 'Payment sandbox',
    notice: 'Payments are simulated. No money moves.',
    styles: CONTROL_STYLES + page.styles,
  });
}

export function buyerPage(title: string, content: Markup, status?: number): Promise<Response> {
  const body = html`<div class="card">
      <h1>${title}</h1>
      ${content}
    </div>
    <p class="muted">
      Afterwards, try a refund or a dispute in
      <a href="/" target="_blank">the sandbox's dashboard</a>.
    </p>`;
  return sandboxPage({ title, styles: BUYER_STYLES, body, status });
}

export function billTable({ lines, total, currency }: Bill): Markup {
  const row = (label: string, amount: number): Markup =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${formatMoney(amount, currency)}</td>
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

/** Only one button on a page has "pay" in its label, so that a test can find it by that word. */
export function outcomeButton(outcome: string, label: string): Markup {
  return html`<button name="outcome" value="${outcome}">${label}</button>`;
}

export function seeOther(address: string): Response {
  return new Response(null, { status: 303, headers: { Location: address } });
}
