import { createServer } from 'node:http';
import { chromium, expect as pageExpect, type Browser, type Page } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '#local/shared/listen.ts';
import { ensureChromium } from '../../../scripts/chromium.js';
import { patiently, setUp } from './harness.ts';

const expectInPage = pageExpect.configure({ timeout: 15_000 });

let browser: Browser;
let page: Page;
beforeAll(async () => {
  const args = [
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ];
  browser = await chromium.launch({ executablePath: ensureChromium(), args });
  page = await browser.newPage();
});
afterAll(() => browser.close());

/** Serves a checkout page on another origin, under a content security policy like the store's. */
async function serveShop({ sandbox }: Awaited<ReturnType<typeof setUp>>, script: () => string) {
  const { STRIPE_JS_URL, STRIPE_PUBLISHABLE_KEY } = sandbox.env;
  const policy = `default-src 'none'; script-src 'nonce-shop' ${sandbox.url}; frame-src ${sandbox.url}; connect-src ${sandbox.url}`;
  const server = createServer((request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Security-Policy': policy });
    if (request.url !== '/') return void response.end('<h1>Back in the shop</h1>');
    response.end(`<form><div id="card"></div><button>Buy</button><output></output></form>
      <script src="${STRIPE_JS_URL}"></script>
      <script type="module" nonce="shop">
        const stripe = Stripe('${STRIPE_PUBLISHABLE_KEY}');
        const onBuy = (buy) => (document.forms[0].onsubmit = async (event) => {
          event.preventDefault();
          document.querySelector('output').value = JSON.stringify(await buy().catch(String));
        });
        ${script()}
      </script>`);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://localhost:${await listenOnLoopback(server, 0)}`;
}

function cardForm() {
  const frame = page.frameLocator('iframe[title="Secure payment input frame"]');
  const field = (name: string) => frame.getByRole('textbox', { name });
  return {
    field,
    async buy(number: string, expiry = '1299', cvv = '123', holder = 'Ann Buyer') {
      await field('Card Number').fill(number);
      await field('Card Holder').fill(holder);
      await field('Expiry Date').fill(expiry);
      await field('CVV').fill(cvv);
      await page.getByRole('button', { name: 'Buy' }).click();
    },
    answer: (name: string) =>
      page.frameLocator('dialog iframe').getByRole('button', { name }).click(),
    expectResult: (text: string) => expectInPage(page.getByRole('status')).toContainText(text),
  };
}

test('the card form formats, checks, declines and pays a PaymentIntent made after it', async () => {
  const base = await setUp();
  const intent = await base.stripe.paymentIntents.create({ amount: 1999, currency: 'usd' });
  const shop = await serveShop(
    base,
    () => `
    const elements = stripe.elements({ mode: 'payment', amount: 1000, currency: 'usd' });
    elements.create('payment').mount('#card');
    onBuy(async () => {
      const checked = await elements.submit();
      if (checked.error) return checked;
      const result = await stripe.confirmPayment({ elements, clientSecret: '${intent.client_secret}', redirect: 'if_required' });
      await elements.update({ amount: 1999 });
      return result;
    });`,
  );
  await page.goto(shop);
  const { field, buy, expectResult } = cardForm();

  await buy('4242x424242424242999', '12999', '12a345', '');
  await expectResult('Please fill in all payment information');
  await expectInPage(field('Card Number')).toHaveValue('4242 4242 4242 4242');
  await expectInPage(field('Expiry Date')).toHaveValue('12/99');
  await expectInPage(field('CVV')).toHaveValue('1234');
  await expectInPage(field('Card Holder')).toHaveAccessibleDescription(
    'Please fill in all payment information',
  );

  const tries: [Parameters<typeof buy>, string][] = [
    [['4242'], 'Invalid card number'],
    [['4242424242424242', '1399'], 'Invalid expiry date format (MM/YY)'],
    [['4242424242424242', '1299', '12'], 'Invalid CVV code'],
    [['4242424242424242'], "not the PaymentIntent's"],
    [['4242424242424242', '0120'], 'expired_card'],
    [['378282246310005'], '"status":"succeeded"'],
  ];
  for (const [card, result] of tries) {
    await buy(...card);
    await expectResult(result);
  }
  expect((await base.stripe.paymentIntents.retrieve(intent.id)).amount_received).toBe(1999);
});

test('the card form takes a session through a decline and 3-D Secure to its return address', async () => {
  const base = await setUp();
  const shop = await serveShop(
    base,
    () => `
    const checkout = stripe.initCheckoutElementsSdk({ clientSecret: '${session.client_secret}' });
    const { actions } = await checkout.loadActions();
    document.querySelector('output').value = actions.getSession().total.total.amount;
    checkout.createPaymentElement().mount('#card');
    onBuy(() => actions.confirm({ email: 'ann@example.com' }));`,
  );
  const session = await base.create({
    ui_mode: 'elements',
    return_url: `${shop}/back?id={CHECKOUT_SESSION_ID}`,
    success_url: undefined,
    cancel_url: undefined,
  });
  await page.goto(shop);
  const { field, buy, answer, expectResult } = cardForm();
  await expectResult('$19.99');

  await buy('4000000000009995');
  await expectResult('"declineCode":"insufficient_funds"');
  await buy('4000002500003155');
  await answer('Fail authentication');
  await expectResult('could not confirm');
  await field('CVV').press('Enter');
  await answer('Complete authentication');

  await page.waitForURL(`${shop}/back?id=${session.id}`);
  expect((await base.sessions.retrieve(session.id)).payment_status).toBe('paid');
});

test('the dashboard refunds, disputes and holds webhooks by hand', async () => {
  const { sandbox, paidIntent, control, received } = await setUp();
  const id = await paidIntent();
  await page.goto(sandbox.url);
  const amount = page.getByRole('textbox', { name: 'Amount in USD' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();

  await amount.fill('25');
  await press('Refund');
  await expectInPage(page.getByRole('alert')).toContainText('greater than what is left');
  await expectInPage(amount).toHaveValue('25');

  await amount.fill('4.99');
  await press('Start a slow refund');
  await press('Complete the refund');
  await press('Open a chargeback');
  await press('Hold until later');
  await press('Lose the dispute');
  await expectInPage(page.getByRole('article')).toContainText('the seller keeps $0.00');
  expect(await control.payment(id)).toMatchObject({ refunded: 499, chargedBack: 1500 });
  expect(received('charge.dispute.closed')).toEqual([]);

  await press('Send now');
  await expect.poll(() => received('charge.dispute.closed'), patiently).toHaveLength(1);
});
