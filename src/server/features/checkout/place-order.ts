import type { User } from '#domain/accounts/user.ts';
import { DELIVERY_CONSENT } from '#domain/checkout/consent.ts';
import type { CheckoutInput } from '#domain/checkout/endpoints.ts';
import { formatMoney, toCents } from '#domain/money/money.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import type { Visitor } from '../../platform/http/handlers.ts';
import { countAttempt, HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { objectionTo, priceCart, type PricedCart } from '../cart/price-cart.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import { requireOffered } from '../payments/providers.ts';
import { openPayment, paymentStart, resumeOrder, type Way } from './open-payment.ts';

export interface Shopper {
  user: Pick<User, 'id' | 'email'>;
  visitor: Visitor;
}

function requireDetails(
  { settings, assessment }: PricedCart,
  { billingInfo, consent }: CheckoutInput,
): void {
  const missing = (field: string, message: string) =>
    fieldError(field, message, 'details_required');
  if (settings.tax.mode === 'country' && assessment.billingCountry === null) {
    throw missing('billingInfo.country', 'Please choose your country');
  }
  if (assessment.business && !billingInfo?.name)
    throw missing('billingInfo.name', "An invoice with a VAT number needs the business's name");
  if (assessment.business && !billingInfo?.address)
    throw missing(
      'billingInfo.address',
      "An invoice with a VAT number needs the business's address",
    );
  if (settings.tax.require_consent && !consent)
    throw missing('consent', 'Please agree to immediate delivery');
}

function requireShownPrice(
  { quote, settings }: PricedCart,
  expectedTotal: number | undefined,
): void {
  if (expectedTotal === undefined || quote.total <= toCents(expectedTotal)) return;
  const total = formatMoney(quote.total, settings.currency);
  throw new ApiError('price_changed', `The price has changed: the total is now ${total}.`);
}

function requireSameCart({ quote }: PricedCart, earlier: StoredOrder): void {
  const ordered = new Set(earlier.items.map((item) => item.script_id));
  if (ordered.size !== quote.lines.length || quote.lines.some(({ id }) => !ordered.has(id))) {
    throw new ApiError('idempotency_conflict', 'That idempotencyKey was used for another cart.');
  }
}

export async function placeOrder(
  services: Services,
  { user, visitor }: Shopper,
  input: CheckoutInput,
  way: Way,
): Promise<StoredOrder> {
  const cart = await priceCart(services, input, user.id, visitor);
  const { quote, settings, assessment, earlierOrder } = cart;
  if (earlierOrder) {
    requireSameCart(cart, earlierOrder);
    return resumeOrder(services, earlierOrder, way);
  }

  const objection = objectionTo(cart);
  if (objection) throw objection;
  if (quote.total > 0) {
    requireOffered(services, settings, way.provider);
    requireDetails(cart, input);
    requireShownPrice(cart, input.expectedTotal);
  }
  await countAttempt(services, [{ key: `checkouts of ${user.id}`, max: 60, seconds: HOURS }]);

  const p_order = {
    user_id: user.id,
    currency: settings.currency,
    subtotal: quote.subtotal,
    tax: quote.tax,
    total: quote.total,
    tax_rate: assessment.rule.rate,
    tax_included: assessment.rule.included,
    reverse_charge: assessment.rule.reverseCharge,
    billing_email: input.billingInfo?.email || user.email,
    billing_name: input.billingInfo?.name || null,
    billing_address: input.billingInfo?.address || null,
    billing_country: assessment.billingCountry,
    vat_number: assessment.business?.vatNumber,
    vat_check: assessment.business?.check,
    ip_address: visitor.ip,
    ip_country: assessment.ipCountry,
    consent_text: input.consent ? DELIVERY_CONSENT : null,
  };
  const p_items = quote.lines.map(({ id, offer, cents, net, tax }, position) => ({
    position,
    script_id: id,
    name: offer?.name,
    version: offer?.version,
    price: cents,
    net,
    tax,
  }));
  return openPayment(services, way, (p_way) =>
    services.db.ask(
      'place_order',
      { p_order, p_items, p_way, p_key: input.idempotencyKey },
      paymentStart,
    ),
  );
}
