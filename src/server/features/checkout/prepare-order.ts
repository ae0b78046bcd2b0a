import type { User } from '#domain/accounts/user.ts';
import { DELIVERY_CONSENT } from '#domain/checkout/consent.ts';
import type { CheckoutInput } from '#domain/checkout/endpoints.ts';
import { type Cents, formatMoney, sumCents, toCents } from '#domain/money/money.ts';
import type { ItemKind } from '#domain/orders/order.ts';
import type { Json } from '../../adapters/supabase/database.types.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import type { Visitor } from '../../platform/http/handlers.ts';
import { countAttempt, HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { requireOffered } from '../payments/providers.ts';
import type { Settings } from '../store/settings.ts';
import type { Assessment } from '../tax/assess.ts';
import type { Way } from './open-payment.ts';

export interface Shopper {
  user: Pick<User, 'id' | 'email'>;
  visitor: Visitor;
}

export interface OrderLine {
  kind: ItemKind;
  scriptId: string;
  name: string;
  version: string;
  /** What is charged, after both discounts. */
  cents: Cents;
  net: Cents;
  tax: Cents;
  bundle?: { id: string; name: string } | null;
  bundleDiscount?: Cents;
  couponDiscount?: Cents;
}

/** An order as the server has priced it. Its lines are all of one kind. */
export interface OrderDraft {
  lines: OrderLine[];
  settings: Settings;
  assessment: Assessment;
  coupon?: { id: string; code: string } | undefined;
  /** What the buyer agrees to by ticking the box, if not the delivery of scripts. */
  consentText?: string;
}

type BuyerInput = Pick<
  CheckoutInput,
  'billingInfo' | 'consent' | 'expectedTotal' | 'expectedCurrency'
>;

function requireDetails(
  { settings, assessment }: OrderDraft,
  { billingInfo, consent }: BuyerInput,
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
  { settings }: OrderDraft,
  total: Cents,
  { expectedTotal, expectedCurrency = settings.currency }: BuyerInput,
): void {
  const isDearer = expectedTotal !== undefined && total > toCents(expectedTotal);
  if (!isDearer && expectedCurrency === settings.currency) return;
  const shown = formatMoney(total, settings.currency);
  throw new ApiError('price_changed', `The price has changed: the total is now ${shown}.`);
}

function toItemRow(line: OrderLine, position: number): Json {
  return {
    position,
    kind: line.kind,
    script_id: line.scriptId,
    name: line.name,
    version: line.version,
    price: line.cents,
    bundle_id: line.bundle?.id,
    bundle_name: line.bundle?.name,
    bundle_discount: line.bundleDiscount ?? 0,
    coupon_discount: line.couponDiscount ?? 0,
    net: line.net,
    tax: line.tax,
  };
}

/** Checks that the order may be placed, and gives its rows as `insert_order` takes them. */
export async function prepareOrder(
  services: Services,
  { user, visitor }: Shopper,
  draft: OrderDraft,
  input: BuyerInput,
  way: Way,
): Promise<{ p_order: Json; p_items: Json }> {
  const { lines, settings, assessment, consentText = DELIVERY_CONSENT } = draft;
  const subtotal = sumCents(lines.map((line) => line.net));
  const tax = sumCents(lines.map((line) => line.tax));
  const total = subtotal + tax;
  if (total > 0) {
    requireOffered(services, settings, way.provider);
    requireDetails(draft, input);
    requireShownPrice(draft, total, input);
  }
  await countAttempt(services, [{ key: `checkouts of ${user.id}`, max: 60, seconds: HOURS }]);

  const p_order = {
    user_id: user.id,
    currency: settings.currency,
    subtotal,
    tax,
    total,
    tax_rate: assessment.rule.rate,
    tax_included: assessment.rule.included,
    reverse_charge: assessment.rule.reverseCharge,
    coupon_id: draft.coupon?.id,
    coupon_code: draft.coupon?.code,
    billing_email: input.billingInfo?.email || user.email,
    billing_name: input.billingInfo?.name || null,
    billing_address: input.billingInfo?.address || null,
    billing_country: assessment.billingCountry,
    vat_number: assessment.business?.vatNumber,
    vat_check: assessment.business?.check,
    ip_address: visitor.ip,
    ip_country: assessment.ipCountry,
    consent_text: input.consent ? consentText : null,
  };
  return { p_order, p_items: lines.map(toItemRow) };
}
