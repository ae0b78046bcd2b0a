import { html, raw } from 'hono/html';
import type { Markup } from '#local/shared/page.ts';
import type { CardField } from './card-fields.ts';

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'";

/** The custom properties are named after the variables of Stripe's Appearance API. */
const STYLES = `
  :root {
    --colorPrimary: #5b2fcb; --colorBackground: #ffffff; --colorText: #17151f; --colorDanger: #be2a33;
    --borderRadius: 8px; --fontFamily: system-ui;
  }
  :root[data-theme='night'] {
    --colorPrimary: #b39dff; --colorBackground: #15141b; --colorText: #f1f0f5; --colorDanger: #ff8589;
  }
  * { box-sizing: border-box; }
  body { margin: 0; padding: 4px; background: var(--colorBackground); color: var(--colorText); font: 14px/1.5 var(--fontFamily), system-ui, sans-serif; }
  h1 { margin: 0; font-size: 20px; }
  p { margin: 0; }
  input, button {
    width: 100%; min-height: 44px; padding: 8px 12px; font: inherit; font-size: 16px; color: inherit;
    background: var(--colorBackground); border: 1px solid #8a8599; border-radius: var(--borderRadius);
  }
  button { cursor: pointer; }
  :focus-visible { outline: 2px solid var(--colorPrimary); outline-offset: 1px; }
  [aria-invalid='true'] { border-color: var(--colorDanger); }
  [role='alert'] { color: var(--colorDanger); }
  label { display: block; margin-bottom: 4px; font-weight: 500; }
  .card { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; }
  .card > .number, .card > .holder, .card > p { grid-column: 1 / -1; }
  .challenge { display: grid; gap: 12px; padding: 20px; }
`;

async function frame(title: string, script: string, body: Markup): Promise<Response> {
  const document = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${raw(`<style>${STYLES}</style>`)}
        <script defer src="${script}"></script>
      </head>
      <body>
        ${body}
      </body>
    </html>`;
  return new Response(document.toString(), {
    headers: { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': POLICY },
  });
}

function field(name: CardField, label: string, placeholder: string): Markup {
  // Autofill is off so that nobody is offered their real card.
  return html`<div class="${name}">
    <label for="${name}">${label}</label>
    <input
      id="${name}"
      inputmode="${name === 'holder' ? 'text' : 'numeric'}"
      placeholder="${placeholder}"
      autocomplete="off"
      aria-required="true"
      aria-describedby="${name}-error"
    />
    <p id="${name}-error" role="alert"></p>
  </div>`;
}

export function cardFrame(script: string): Promise<Response> {
  const body = html`<div class="card">
    ${field('number', 'Card Number', '1234 5678 9012 3456')} ${field('holder', 'Card Holder', '')}
    ${field('expiry', 'Expiry Date', 'MM/YY')} ${field('cvv', 'CVV', '123')}
    <p>
      Payments are simulated. Use 4242 4242 4242 4242, or 4000 0025 0000 3155 to try 3-D Secure,
      with any future date and any CVV.
    </p>
  </div>`;
  return frame('Card details', script, body);
}

export function challengeFrame(script: string): Promise<Response> {
  const body = html`<div class="challenge">
    <h1>3-D Secure</h1>
    <p>This is where a bank would ask you to confirm the payment. It is simulated.</p>
    <button value="pass">Complete authentication</button>
    <button value="fail">Fail authentication</button>
  </div>`;
  return frame('3-D Secure', script, body);
}
