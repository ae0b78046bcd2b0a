import { describe, expect, onTestFinished, test } from 'vitest';
import { ADAPTATION_CONSENT } from '#domain/adaptations/adaptation.ts';
import { store } from '#tests/support/shared-backend.ts';
import { choose, publishScript } from '#tests/support/store-data.ts';
import {
  admin,
  alertsAbout,
  cheap,
  deliveriesOf,
  loseWebhooks,
  orderOf,
  providers,
  reconcile,
  SELLER,
  shopper,
} from '../payments/payment-steps.ts';
import { borrowSettings } from '../settings-steps.ts';
import { asAdmin, inQueue, offer, owner } from './adaptation-steps.ts';

describe.each(providers)('with %s', (provider) => {
  test('a paid request is invoiced and waits for the seller, and grants no licence', async () => {
    const buyer = await owner(provider);
    const { id, orderId, confirmation } = await buyer.order({ notes: 'We use <b>oxmysql</b>.' });
    expect(confirmation).toMatchObject({ total: 5, isAdaptation: true, scriptIds: [] });
    expect(await deliveriesOf(orderId)).toEqual({ licences: 0, invoices: 1, settlements: 1 });
    expect(await alertsAbout(orderId)).toEqual([]);
    expect(await inQueue('waiting', id)).toMatchObject({
      name: `${cheap.name}, adapted to QBCore`,
      total: 5,
      hold: null,
      user: { email: buyer.email },
    });

    const number = orderId.slice(0, 8);
    const [notice] = await store.mailTo(SELLER, new RegExp(`Adaptation requested.*${number}`));
    expect(notice.text).toContain('We use <b>oxmysql</b>.');
    expect(notice.html).not.toContain('<b>oxmysql');
    const [receipt] = await store.mailTo(buyer.email, new RegExp(`receipt.*${number}`));
    expect(receipt.text).toContain('when your adaptation is ready');
    expect((await buyer.download(id)).message).toBe('This adaptation has not been delivered.');
  });

  test('a repeated request is one order, and is refused in any spelling once paid', async () => {
    const buyer = await owner(provider);
    const replies = await Promise.all([buyer.request(), buyer.request({ framework: 'qb-core' })]);
    const { orderId } = await buyer.order({ notes: 'Second thoughts' });
    expect(replies.map(({ data }) => data.orderId)).toEqual([orderId, orderId]);
    expect(await buyer.list()).toMatchObject([{ state: 'waiting', notes: 'Second thoughts' }]);
    expect(await buyer.request({ framework: ' QB core ' })).toMatchObject({
      code: 'already_owned',
      message: 'You have already ordered this script for QBCore.',
    });
  });

  test('an unpaid request can be paid later, or dropped and made again', async () => {
    const buyer = await owner(provider);
    await buyer.request();
    const [first] = await buyer.list();
    expect((await buyer.call(`DELETE /user/adaptations/${first?.id}`)).status).toBe(200);

    const { orderId } = (await buyer.request()).data;
    const { id: ref, url } = (await buyer.call(`POST /user/purchases/${orderId}/pay`)).data;
    await choose('pay', url);
    await buyer.confirm(ref);
    expect(await buyer.states()).toEqual(['waiting', 'dropped']);
    const [paid] = await buyer.list();
    expect((await buyer.call(`DELETE /user/adaptations/${paid?.id}`)).code).toBe('order_closed');
  });
});

test('other billing details close the earlier payment, unless it has just been made', async () => {
  const buyer = await owner();
  await loseWebhooks();
  await buyer.request();
  const { url } = (await buyer.request({ billingInfo: { name: 'Demo Ltd' } })).data;
  expect(await buyer.states()).toEqual(['awaiting_payment', 'dropped']);

  await choose('pay-and-close', url);
  expect((await buyer.request({ paymentMethod: 'paypal' })).code).toBe('already_owned');
  expect(await buyer.states()).toEqual(['waiting', 'dropped']);
});

test('money that arrives for a canceled request is refunded if another was paid', async () => {
  const buyer = await owner();
  const { url, sessionId, orderId } = (await buyer.request()).data;
  await store.query("update orders set status = 'canceled' where id = $1", [orderId]);
  await buyer.order();
  await choose('pay', url);
  await buyer.confirm(sessionId);
  await reconcile(orderId);
  expect(await buyer.states()).toEqual(['waiting', 'refunded']);
  expect(await orderOf(orderId)).toMatchObject({ refunded_amount: 5 });
});

test('each framework is an order of its own, also for a script that is no longer sold', async () => {
  const script = await publishScript(store);
  const buyer = await owner('stripe', script);
  await admin(`DELETE /scripts/${script.id}`);
  await buyer.request();
  await buyer.order({ framework: 'Our  own core' });
  expect(await buyer.list()).toMatchObject([
    { framework: 'Our own core', state: 'waiting' },
    { framework: 'QBCore', state: 'awaiting_payment' },
  ]);
  await store.query('select recount_sales()');
  const counted = await store.query(
    'select sum(sold)::int as sold from daily_script_sales where script_id = $1',
    [script.id],
  );
  expect(counted).toEqual([{ sold: 1 }]);
});

test('it needs an active licence, both to be requested and to be paid later', async () => {
  const stranger = await shopper('stripe');
  const route = `POST /user/scripts/${cheap.id}/adaptations`;
  expect((await stranger.call(route, { framework: 'ESX' })).code).toBe('not_owned');
  await admin(`POST /admin/users/${stranger.id}/licences`, { script_id: cheap.id });
  expect((await stranger.call(route, { framework: 'ESX' })).status).toBe(200);

  const buyer = await owner();
  const { orderId } = (await buyer.request()).data;
  await admin(`POST /admin/purchases/${buyer.scriptOrderId}/refunds`, {});
  expect((await buyer.call(`POST /user/purchases/${orderId}/pay`)).code).toBe('not_owned');
});

test('bad input names its cause, and orders nothing', async () => {
  const buyer = await owner();
  for (const [body, message] of [
    [{ framework: ' - ' }, 'Please name the framework'],
    [{ framework: 'two\nlines' }, 'The name of a framework must be one line of text'],
    [{ notes: 'x'.repeat(2001) }, 'Notes must be at most 2000 characters'],
    [{ expectedTotal: 4 }, 'The price has changed: the total is now $5.00.'],
  ] as const) {
    expect((await buyer.request(body)).message).toBe(message);
  }
  expect(await buyer.list()).toEqual([]);
});

test('tax, country and consent are asked as for a script', async () => {
  const buyer = await owner();
  const { settings } = await admin('GET /admin/tax');
  onTestFinished(() => admin('PUT /admin/tax', settings));
  await admin('PUT /admin/tax', {
    ...settings,
    mode: 'country',
    registrations: [{ country: 'DE', rate: 19 }],
    require_consent: true,
    seller_name: 'Demo Seller',
    seller_address: 'Demo Street 1',
    seller_country: 'DE',
    seller_vat_number: 'DE123456781',
  });
  const billingInfo = { country: 'DE' };
  const quote = await buyer.call(`POST /user/scripts/${cheap.id}/adaptations/quote`, {
    billingInfo,
  });
  expect(quote.data).toMatchObject({ subtotal: 5, tax: 0.95, total: 5.95 });
  expect((await buyer.request({ consent: true })).code).toBe('details_required');
  expect((await buyer.request({ billingInfo })).code).toBe('details_required');

  const { orderId } = await buyer.order({ billingInfo, consent: true });
  expect(
    await store.query('select total, consent_text from orders where id = $1', [orderId]),
  ).toEqual([{ total: 595, consent_text: ADAPTATION_CONSENT }]);
});

describe('the setting', () => {
  test('takes a price as people type it, and refuses one that cannot be charged', async () => {
    expect((await offer({ price: '7,50' })).data.price).toBe(7.5);
    expect((await (await owner()).order()).confirmation.total).toBe(7.5);
    const save = (changes: object) =>
      asAdmin('PUT /admin/adaptation-settings', { is_enabled: true, currency: 'USD', ...changes });
    expect((await save({ price: 0.3 })).message).toMatch(/at least the minimum order of \$0\.60/);
    expect((await save({ price: -1 })).message).toBe('Please enter a valid price');
    expect((await save({ price: 5, currency: 'EUR' })).code).toBe('stale_edit');
  });

  test('at zero, a request waits without a payment, and can be declined', async () => {
    await offer({ price: 0 });
    const buyer = await owner();
    const { id, confirmation } = await buyer.order();
    expect(confirmation).toMatchObject({ status: 'completed', isFreeOrder: true });
    expect(await asAdmin(`POST /admin/adaptations/${id}/decline`, { reason: 'No' })).toMatchObject({
      message: 'The request has been declined. There was nothing to refund.',
      data: { state: 'declined' },
    });
  });

  test('when off, none is offered', async () => {
    await offer({ is_enabled: false });
    const buyer = await owner();
    expect((await buyer.call('GET /user/adaptations')).data.price).toBeNull();
    expect((await buyer.request()).code).toBe('not_for_sale');
  });

  test('another currency pauses the offer until its price is set again', async () => {
    const buyer = await owner();
    await borrowSettings();
    onTestFinished(async () => {
      await store.query("update adaptation_settings set price = 500, currency = 'USD'");
    });
    await store.query("update settings set currency = 'GBP'");
    expect((await admin('GET /admin/adaptation-settings')).is_paused).toBe(true);
    expect((await buyer.request()).code).toBe('not_for_sale');

    await admin('PUT /admin/adaptation-settings', { is_enabled: true, price: 4, currency: 'GBP' });
    expect((await buyer.order()).confirmation).toMatchObject({ total: 4, currency: 'GBP' });
  });
});
