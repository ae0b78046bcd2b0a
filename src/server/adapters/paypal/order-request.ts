import type { Money, OrderRequest } from '@paypal/paypal-server-sdk';
import { type Cents, type Currency, sumCents, toDecimal } from '#domain/money/money.ts';
import type { PaymentRequest } from '../payment-provider.ts';
import { sdk } from './sdk.ts';

const {
  CheckoutPaymentIntent,
  ItemCategory,
  PayeePaymentMethodPreference,
  PaypalExperienceUserAction,
  PaypalWalletContextShippingPreference,
} = sdk;

const MAX_NAME_BYTES = 127;

export function toMoney(cents: Cents, currencyCode: Currency): Money {
  return { currencyCode, value: toDecimal(cents).toFixed(2) };
}

/** PayPal counts bytes, so a name outside ASCII runs out sooner. */
function fitName(name: string): string {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_NAME_BYTES));
  return name.slice(0, read);
}

export function orderRequest(request: PaymentRequest): OrderRequest {
  const money = (cents: Cents) => toMoney(cents, request.currency);
  const net = sumCents(request.lines.map((line) => line.net));
  const tax = sumCents(request.lines.map((line) => line.tax));
  return {
    intent: CheckoutPaymentIntent.Capture,
    purchaseUnits: [
      {
        customId: request.paymentId,
        amount: { ...money(net + tax), breakdown: { itemTotal: money(net), taxTotal: money(tax) } },
        items: request.lines.map((line) => ({
          name: fitName(line.name),
          quantity: '1',
          unitAmount: money(line.net),
          tax: money(line.tax),
          category: ItemCategory.DigitalGoods,
        })),
      },
    ],
    paymentSource: {
      paypal: {
        experienceContext: {
          returnUrl: request.successUrl,
          cancelUrl: request.cancelUrl,
          shippingPreference: PaypalWalletContextShippingPreference.NoShipping,
          userAction: PaypalExperienceUserAction.PayNow,
          paymentMethodPreference: PayeePaymentMethodPreference.ImmediatePaymentRequired,
        },
      },
    },
  };
}
