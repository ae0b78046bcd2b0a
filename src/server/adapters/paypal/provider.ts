import { randomUUID } from 'node:crypto';
import type { Client } from '@paypal/paypal-server-sdk';
import type * as z from 'zod/mini';
import type { PayPalConfig } from '../../platform/config.ts';
import type { PaymentProvider, PaymentReport } from '../payment-provider.ts';
import { askPayPal, expectRefusal, payPalFailure, rawCall } from './client.ts';
import { readEvent } from './events.ts';
import { orderRequest, toMoney } from './order-request.ts';
import * as replies from './replies.ts';
import { sdk } from './sdk.ts';

const DECLINES = ['INSTRUMENT_DECLINED', 'TRANSACTION_REFUSED', 'PAYER_CANNOT_PAY'];
const APPROVAL_LINKS = ['payer-action', 'approve'];

export function createPayPalProvider(config: PayPalConfig): PaymentProvider {
  async function disputeIdsOf(captureId: string): Promise<string[]> {
    const list = rawCall(`/v1/customer/disputes?disputed_transaction_id=${captureId}`);
    try {
      const { items = [] } = await askPayPal(config, list, replies.disputeList);
      return items.map((item) => item.dispute_id);
    } catch (error) {
      // An app without PayPal's Disputes feature must still be able to sell.
      expectRefusal(error, 403);
      return [];
    }
  }

  async function disputesOf(captureId: string): Promise<z.output<typeof replies.dispute>[]> {
    const read = (id: string) =>
      askPayPal(config, rawCall(`/v1/customer/disputes/${id}`), replies.dispute);
    return Promise.all((await disputeIdsOf(captureId)).map(read));
  }

  async function lookUp(id: string): Promise<PaymentReport> {
    const read = (client: Client) => new sdk.OrdersController(client).getOrder({ id });
    const order = await askPayPal(config, read, replies.order).catch((error: unknown) => {
      expectRefusal(error, 404);
    });
    // PayPal forgets an order that has lapsed.
    if (!order) return { status: 'expired' };
    const report = replies.toReport(order);
    if (report.status !== 'paid' || !report.chargeRef) return report;

    return disputesOf(report.chargeRef).then(
      (seen) => {
        const disputes = seen.map((dispute) => replies.toDispute(dispute, order));
        return { ...report, disputes: replies.withReversal(disputes, order) };
      },
      () => ({ ...report, isPartial: true }),
    );
  }

  return {
    lookUp,
    readEvent: (body, headers) => readEvent(config, body, headers),

    async open(request) {
      const create = (client: Client) =>
        new sdk.OrdersController(client).createOrder({
          body: orderRequest(request),
          paypalRequestId: request.paymentId,
        });
      const { id, links } = await askPayPal(config, create, replies.resource);
      const approval = links.find(({ rel }) => APPROVAL_LINKS.includes(rel));
      if (!approval) throw payPalFailure(new Error(`Order ${id} has no approval link`));
      return { ref: id, entry: approval.href };
    },

    async capture(id) {
      // An order can be captured only once, and PayPal may fail two calls that share a key.
      const capture = (client: Client) =>
        new sdk.OrdersController(client).captureOrder({
          id,
          paypalRequestId: randomUUID(),
          body: {},
        });
      return askPayPal(config, capture, replies.resource).then(
        () => ({ declined: false }),
        (error: unknown) => ({ declined: DECLINES.includes(expectRefusal(error, 404, 422).issue) }),
      );
    },

    /** PayPal cannot cancel an order. The store closes one by never capturing it. */
    async close(ref) {
      const report = await lookUp(ref);
      return report.status === 'open' || report.status === 'approved'
        ? { status: 'expired' }
        : report;
    },

    async refund({ refundId, chargeRef, amount, currency }) {
      const send = (client: Client) =>
        new sdk.PaymentsController(client).refundCapturedPayment({
          captureId: chargeRef,
          paypalRequestId: refundId,
          body: { amount: toMoney(amount, currency), customId: refundId },
        });
      return askPayPal(config, send, replies.resource).then(
        () => null,
        (error: unknown) => expectRefusal(error, 403, 404, 422).message || 'PayPal refused it.',
      );
    },
  };
}
