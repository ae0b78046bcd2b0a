import { OrdersController } from '@paypal/paypal-server-sdk';
import { expect, onTestFinished, test } from 'vitest';
import { startSandbox } from '#local/sandbox/index.ts';
import { patiently, skipAhead } from './harness.ts';
import { connectToPayPal, postback, rawCall } from './paypal-client.ts';
import {
  approvalUrl,
  approve,
  orderBody,
  prefer,
  refusal,
  setUpPayPal,
  usd,
  WAY_BACK,
} from './paypal-harness.ts';

const item = { name: '<b>Garage</b>', quantity: '2', unitAmount: usd('10.00'), tax: usd('1.90') };
const breakdown = { itemTotal: usd('20.00'), taxTotal: usd('3.80'), discount: usd('1.00') };
const cart = (changes = {}, value = '22.80') => ({
  items: [item],
  amount: { ...usd(value), breakdown: { ...breakdown, ...changes } },
});

test('an order is shown, approved and then captured, with a webhook for each step', async () => {
  const { create, capture, received, payments } = await setUpPayPal();
  const order = await create({ ...cart(), invoiceId: 'local-1' });
  expect(order.status).toBe('PAYER_ACTION_REQUIRED');
  expect(order.purchaseUnits).toBeUndefined();
  expect(await (await fetch(approvalUrl(order))).text()).toMatch(
    /&lt;b&gt;Garage[^]*-\$1\.00[^]*\$22\.80/,
  );
  await expect(capture(order.id)).rejects.toMatchObject(refusal(422, 'ORDER_NOT_APPROVED'));

  const response = await approve(order);
  expect(response.status).toBe(303);
  expect(response.headers.get('Location')).toContain(
    `${WAY_BACK.returnUrl}&token=${order.id}&PayerID=`,
  );
  const { captureId } = await capture(order.id);
  expect((await payments.getCapturedPayment({ captureId })).result).toMatchObject({
    status: 'COMPLETED',
    amount: usd('22.80'),
    customId: 'order-1',
    supplementaryData: { relatedIds: { orderId: order.id } },
  });
  await expect(capture(order.id)).rejects.toMatchObject(refusal(422, 'ORDER_ALREADY_CAPTURED'));
  expect((await approve(order)).status).toBe(409);
  await expect
    .poll(() => received('CHECKOUT.ORDER.APPROVED'), patiently)
    .toMatchObject([{ id: order.id }]);
  await expect
    .poll(() => received('PAYMENT.CAPTURE.COMPLETED'), patiently)
    .toMatchObject([{ id: captureId }]);
});

test('an order without a payment source is CREATED and has an approve link', async () => {
  const { orders } = await setUpPayPal();
  const body = { ...orderBody(), paymentSource: undefined, applicationContext: WAY_BACK };
  const { statusCode, result } = await orders.createOrder({ body });
  expect([statusCode, result.status]).toEqual([201, 'CREATED']);
  expect((await approve(result)).status).toBe(303);
});

test.each([
  [422, 'AMOUNT_MISMATCH', cart({}, '22.81')],
  [422, 'ITEM_TOTAL_MISMATCH', cart({ itemTotal: usd('20.01') }, '22.81')],
  [422, 'TAX_TOTAL_MISMATCH', cart({ taxTotal: usd('3.81') }, '22.81')],
  [422, 'ITEM_TOTAL_REQUIRED', { items: [item] }],
  [422, 'CANNOT_BE_NEGATIVE', cart({ discount: usd('-1.00') }, '24.80')],
  [422, 'MULTI_CURRENCY_ORDER', cart({ discount: { currencyCode: 'EUR', value: '1.00' } })],
  [422, 'DECIMAL_PRECISION', { amount: usd('1.999') }],
  [422, 'CANNOT_BE_ZERO_OR_NEGATIVE', { amount: usd('0.00') }],
  [400, 'INVALID_PARAMETER_SYNTAX', { amount: usd('1,99') }],
  [400, 'INVALID_STRING_LENGTH', { description: 'Ж'.repeat(64) }],
  [400, 'NOT_SUPPORTED', { payee: { merchantId: 'OTHER' } }],
])('a faulty order is refused with %i %s', async (status, issue, unit) => {
  const { create } = await setUpPayPal();
  await expect(create(unit)).rejects.toMatchObject(refusal(status, issue));
});

test('cancelling or declining on the page approves nothing; closing the tab does', async () => {
  const { create, orders, received } = await setUpPayPal();
  const order = await create();
  expect((await approve(order, 'cancel')).headers.get('Location')).toBe(
    `${WAY_BACK.cancelUrl}?token=${order.id}`,
  );
  expect(await (await approve(order, 'decline')).text()).toContain('was declined');
  expect((await approve(order, 'haggle')).status).toBe(400);
  expect((await orders.getOrder(order)).result.status).toBe('PAYER_ACTION_REQUIRED');

  expect((await approve(order, 'pay-and-close')).status).toBe(200);
  expect(received('CHECKOUT.ORDER.APPROVED')).toMatchObject([{ status: 'APPROVED' }]);
});

test('after a declined instrument the buyer can approve the same order again', async () => {
  const { create, capture } = await setUpPayPal();
  const order = await create();
  await approve(order, 'decline-at-capture');
  await expect(capture(order.id)).rejects.toMatchObject(refusal(422, 'INSTRUMENT_DECLINED'));
  await approve(order);
  expect((await capture(order.id)).capture?.status).toBe('COMPLETED');
});

test('a COMPLETED order can hold a declined capture, or a pending one that ends either way', async () => {
  const { buy, control, statusOf, received } = await setUpPayPal();
  expect(await buy('deny-capture')).toMatchObject({
    order: { status: 'COMPLETED' },
    capture: { status: 'DECLINED' },
  });
  const [failing, clearing] = [await buy('delay'), await buy('delay')];
  expect(failing).toMatchObject({ order: { status: 'COMPLETED' }, capture: { status: 'PENDING' } });

  await control.endPayment(failing.orderId, 'failed');
  expect(received('PAYMENT.CAPTURE.DENIED')).toMatchObject([{ id: failing.captureId }]);
  skipAhead(61);
  expect(await statusOf(failing.captureId)).toBe('DECLINED');
  expect(await statusOf(clearing.captureId)).toBe('COMPLETED');
});

test('an invoice id that has been paid is refused at capture', async () => {
  const { create, capture } = await setUpPayPal();
  const [first, second] = [await create({ invoiceId: '7' }), await create({ invoiceId: '7' })];
  await Promise.all([approve(first), approve(second)]);
  await capture(first.id);
  await expect(capture(second.id)).rejects.toMatchObject(refusal(422, 'DUPLICATE_INVOICE_ID'));
});

test('an order that is not captured lapses, and is then unknown', async () => {
  const { create, orders, control, received } = await setUpPayPal();
  const [approved, waiting] = [await create(), await create()];
  await approve(approved);
  await control.paypal.lapseOrder(approved.id);
  expect(received('CHECKOUT.PAYMENT-APPROVAL.REVERSED')).toMatchObject([{ order_id: approved.id }]);

  skipAhead(3 * 60 * 60);
  await expect(orders.getOrder(waiting)).rejects.toMatchObject(refusal(404, 'INVALID_RESOURCE_ID'));
  expect((await approve(waiting)).status).toBe(409);
});

test('a request id replays a capture whose answer was lost, and refuses another request', async () => {
  const { create, orders, control } = await setUpPayPal();
  const { id, ...order } = await create();
  await approve(order);
  await control.injectFault({ kind: 'drop-connection', path: '/v2/checkout' });
  const request = { id, prefer, paypalRequestId: 'capture-1' };
  await expect(orders.captureOrder(request)).rejects.toThrow('socket hang up');

  expect(await orders.captureOrder(request)).toMatchObject({
    statusCode: 200,
    result: { status: 'COMPLETED' },
  });
  expect(await control.payments()).toHaveLength(1);
  await expect(orders.captureOrder({ ...request, id: (await create()).id })).rejects.toMatchObject(
    refusal(422, 'DUPLICATE_REQUEST_ID'),
  );
});

test('the API needs a token, which needs the secret and can fail or hang', async () => {
  const { sandbox, control } = await setUpPayPal();
  const create = (env = sandbox.env, timeout?: number) =>
    new OrdersController(connectToPayPal(env, timeout)).createOrder({ body: orderBody() });
  expect((await fetch(`${sandbox.url}/v2/checkout/orders/1`)).status).toBe(401);
  await expect(create({ ...sandbox.env, PAYPAL_CLIENT_SECRET: 'wrong' })).rejects.toMatchObject({
    statusCode: 401,
  });

  await control.injectFault({ kind: 'server-error', path: '/v1/oauth2/token' });
  await expect(create()).rejects.toMatchObject({ statusCode: 500 });
  await control.injectFault({ kind: 'hang', path: '/v1/oauth2/token' });
  await expect(create(sandbox.env, 300)).rejects.toThrow(/timeout/);
});

test('a webhook verifies only with its own bytes, signature and webhook id', async () => {
  const { create, client, endpoint, sandbox } = await setUpPayPal();
  await approve(await create(), 'pay-and-close');
  const { headers = {}, body = '' } = endpoint.from('paypal')[0] ?? {};
  const id = sandbox.env.PAYPAL_WEBHOOK_ID;
  const verify = async (request: string) =>
    (await rawCall(client, '/v1/notifications/verify-webhook-signature', request))
      .verification_status;

  expect(await verify(postback(id, headers, body))).toBe('SUCCESS');
  expect(await verify(postback(id, headers, JSON.stringify(JSON.parse(body))))).toBe('FAILURE');
  expect(await verify(postback(id, headers, body.replace('19.99', '99.99')))).toBe('FAILURE');
  expect(await verify(postback('OTHER', headers, body))).toBe('FAILURE');
  expect(await verify(postback(id, { ...headers, 'paypal-transmission-sig': 'wrong' }, body))).toBe(
    'FAILURE',
  );
  await expect(verify(postback(id, {}, body))).rejects.toMatchObject({ statusCode: 400 });
});

test("both providers' payments, and PayPal's keys and tokens, survive a restart", async () => {
  const { buy, paidIntent, control, sandbox, options, statusOf } = await setUpPayPal();
  const { captureId } = await buy();
  for (const id of [captureId, await paidIntent()]) {
    await control.refund(id, 500);
    await control.openDispute(id);
  }
  const before = await control.payments();
  await sandbox.stop();

  const again = await startSandbox({ ...options, port: sandbox.port });
  onTestFinished(() => again.stop());
  expect(again.env).toEqual(sandbox.env);
  expect(await statusOf(captureId)).toBe('PARTIALLY_REFUNDED');
  await expect.poll(() => control.payments(), patiently).toEqual(before);
});
