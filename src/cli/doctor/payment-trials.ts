import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Currency } from '#domain/money/money.ts';
import type {
  PaymentProvider,
  PaymentReport,
  PaymentRequest,
} from '#server/adapters/payment-provider.ts';
import { askPayPal, expectRefusal, rawCall } from '#server/adapters/paypal/client.ts';
import { createPayPalProvider } from '#server/adapters/paypal/provider.ts';
import { createStripeProvider } from '#server/adapters/stripe/provider.ts';
import { PAYPAL_LIVE_URL, type PayPalConfig, type StripeConfig } from '#server/platform/config.ts';
import { explain } from '../setup/explain.ts';
import { ok, skipped, type Verdict, warning } from './finding.ts';

export interface Trial {
  siteUrl: string;
  currency: Currency;
  /** Shows the seller a page to pay on. Null pays nothing. */
  offerPayment: ((instruction: string, payUrl: string) => void) | null;
}

const LINE = { name: 'Test order from scriptyard doctor', net: 100, tax: 20 };
const TOTAL = LINE.net + LINE.tax;
const PATIENCE_MINUTES = 10;
const LIVE = skipped('The keys are live ones, and test payments are made only with test keys.');

function step<Result>(doing: string, call: Promise<Result>): Promise<Result> {
  return call.catch((error: unknown) => {
    throw new Error(`${doing} failed: ${explain(error)}`);
  });
}

function expectStatus(report: PaymentReport, status: PaymentReport['status']): void {
  if (report.status !== status)
    throw new Error(`A test order was ${report.status}, not ${status}.`);
}

function open(provider: PaymentProvider, trial: Trial, flow: PaymentRequest['flow']) {
  const inAnHour = (Math.floor(Date.now() / 1000) + 3600) * 1000;
  const request = {
    paymentId: randomUUID(),
    orderId: randomUUID(),
    flow,
    currency: trial.currency,
    lines: [LINE],
    email: 'doctor@example.com',
    expiresAt: new Date(inAnHour).toISOString(),
    successUrl: `${trial.siteUrl}/`,
    cancelUrl: `${trial.siteUrl}/`,
  };
  return step('Opening a test order', provider.open(request));
}

async function openAndClose(provider: PaymentProvider, trial: Trial, flow: PaymentRequest['flow']) {
  const { ref } = await open(provider, trial, flow);
  expectStatus(await step('Looking up a test order', provider.lookUp(ref)), 'open');
  expectStatus(await step('Closing a test order', provider.close(ref)), 'expired');
}

async function awaitPayment(provider: PaymentProvider, ref: string): Promise<PaymentReport> {
  const deadline = Date.now() + PATIENCE_MINUTES * 60_000;
  while (Date.now() < deadline) {
    await delay(1000);
    const report = await step('Looking up a test order', provider.lookUp(ref));
    if (report.status === 'approved' && provider.capture) {
      await step('Capturing the test payment', provider.capture(ref));
      return step('Looking up the test payment', provider.lookUp(ref));
    }
    if (report.status !== 'open') return report;
  }
  await provider.close(ref);
  throw new Error(`The test order was not paid within ${PATIENCE_MINUTES} minutes.`);
}

/** The order is known to the provider alone, so the store's books stay as they are. */
async function payAndRefund(provider: PaymentProvider, trial: Trial, instruction: string) {
  const { currency, offerPayment } = trial;
  if (!offerPayment)
    return 'A test order was opened, read and closed. Add --pay to pay and refund one.';
  const { ref, entry } = await open(provider, trial, 'redirect');
  offerPayment(instruction, entry);
  const paid = await awaitPayment(provider, ref);
  expectStatus(paid, 'paid');
  if (!paid.chargeRef || paid.amount !== TOTAL || paid.currency?.toUpperCase() !== currency) {
    throw new Error('The test payment was not for the amount and currency of its order.');
  }

  const refundId = randomUUID();
  const refund = { refundId, chargeRef: paid.chargeRef, amount: TOTAL, currency };
  const refusal = await step('Refunding the test payment', provider.refund(refund));
  if (refusal) throw new Error(`The refund was refused: ${refusal}`);
  const { refunds = [] } = await step('Looking up the refund', provider.lookUp(ref));
  if (!refunds.some((seen) => seen.refundId === refundId && seen.status !== 'failed')) {
    throw new Error('The refund was accepted, but does not show on the payment.');
  }
  return 'A test order was opened, paid, read and refunded.';
}

export async function tryStripe(config: StripeConfig, trial: Trial): Promise<Verdict> {
  if (!/^[sr]k_test_/.test(config.secretKey)) return LIVE;
  const provider = createStripeProvider(config);
  await openAndClose(provider, trial, 'redirect');
  await openAndClose(provider, trial, 'in_page');
  return ok(await payAndRefund(provider, trial, 'Pay with the test card 4242 4242 4242 4242'));
}

export async function tryPayPal(config: PayPalConfig, trial: Trial): Promise<Verdict> {
  if (new URL(config.apiUrl).origin === PAYPAL_LIVE_URL) return LIVE;
  const provider = createPayPalProvider(config);
  await openAndClose(provider, trial, 'redirect');
  const detail = await payAndRefund(provider, trial, 'Pay with a personal PayPal sandbox account');
  try {
    await askPayPal(config, rawCall('/v1/customer/disputes?page_size=1'), z.object({}));
    return ok(detail);
  } catch (error) {
    expectRefusal(error, 403);
    return warning(
      `${detail} But the app may not read disputes.`,
      "Turn on the Disputes feature in the app's settings at developer.paypal.com.",
    );
  }
}
