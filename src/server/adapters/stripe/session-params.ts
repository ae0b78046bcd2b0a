import type Stripe from 'stripe';
import type { PaymentRequest } from '../payment-provider.ts';

/** The same request must give the same parameters, or Stripe refuses the repeated key. */
export function sessionParams(request: PaymentRequest): Stripe.Checkout.SessionCreateParams {
  const metadata = { payment_id: request.paymentId, order_id: request.orderId };
  const currency = request.currency.toLowerCase();
  return {
    mode: 'payment',
    line_items: request.lines.map(({ name, net, tax }) => ({
      quantity: 1,
      price_data: {
        currency,
        unit_amount: net + tax,
        product_data: { name: tax > 0 ? `${name} (tax included)` : name },
      },
    })),
    ...(request.email !== null && { customer_email: request.email }),
    metadata,
    payment_intent_data: { metadata },
    // Either of these would let Stripe charge another amount than the order's.
    managed_payments: { enabled: false },
    adaptive_pricing: { enabled: false },
    expires_at: Date.parse(request.expiresAt) / 1000,
    ...(request.flow === 'in_page'
      ? { ui_mode: 'elements', return_url: request.successUrl }
      : { success_url: request.successUrl, cancel_url: request.cancelUrl }),
  };
}
