import * as z from 'zod/mini';
import { ADAPTATION_CONSENT } from '#domain/adaptations/adaptation.ts';
import type { AdaptationRequest } from '#domain/adaptations/endpoints.ts';
import { identifyFramework } from '#domain/adaptations/framework.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import type { BillingInfo } from '#domain/checkout/billing.ts';
import { type Cents, isBelowMinimum, toDecimal } from '#domain/money/money.ts';
import { splitPrice } from '#domain/tax/tax-rule.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { openPayment, paymentStart, type Way } from '../checkout/open-payment.ts';
import { type OrderLine, prepareOrder, type Shopper } from '../checkout/prepare-order.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import { type Settings, storedSettings } from '../store/settings.ts';
import { type Assessment, assessTax } from '../tax/assess.ts';

interface PricedAdaptation {
  script: { name: string; version: string };
  amounts: { cents: Cents; net: Cents; tax: Cents };
  settings: Settings;
  assessment: Assessment;
}

const offer = z.object({
  settings: storedSettings,
  price: z.nullable(z.int()),
  name: z.string(),
  version: z.string(),
});

async function priceAdaptation(
  services: Services,
  { user, visitor }: Shopper,
  scriptId: string,
  billingInfo: BillingInfo = {},
): Promise<PricedAdaptation> {
  const args = { p_user_id: user.id, p_script_id: scriptId };
  const { settings, price, ...script } = await services.db.ask(
    'read_adaptation_offer',
    args,
    offer,
  );
  if (price === null) {
    throw new ApiError('not_for_sale', 'Adaptations are not offered at the moment.');
  }
  const assessment = await assessTax(services, settings.tax, billingInfo, visitor);
  const amounts = { cents: price, ...splitPrice(price, assessment.rule) };
  return { script, amounts, settings, assessment };
}

export async function quoteAdaptation(
  services: Services,
  shopper: Shopper,
  scriptId: string,
  billingInfo: BillingInfo | undefined,
): Promise<ReplyOf<'POST /user/scripts/{id}/adaptations/quote'>> {
  const priced = await priceAdaptation(services, shopper, scriptId, billingInfo);
  const { net, tax } = priced.amounts;
  const { rate, included, reverseCharge } = priced.assessment.rule;
  return {
    subtotal: toDecimal(net),
    tax: toDecimal(tax),
    total: toDecimal(net + tax),
    currency: priced.settings.currency,
    taxRate: rate,
    taxIncluded: included,
    reverseCharge,
  };
}

export async function requestAdaptation(
  services: Services,
  shopper: Shopper,
  scriptId: string,
  input: AdaptationRequest,
): Promise<StoredOrder> {
  const priced = await priceAdaptation(services, shopper, scriptId, input.billingInfo);
  const { script, amounts, ...terms } = priced;
  if (isBelowMinimum(amounts.net + amounts.tax)) {
    throw new ApiError('below_minimum', 'Without VAT, this costs less than a payment can be.');
  }

  const framework = identifyFramework(input.framework);
  const line: OrderLine = {
    kind: 'adaptation',
    scriptId,
    name: `${script.name}, adapted to ${framework.name}`,
    version: script.version,
    ...amounts,
  };
  const provider = input.paymentMethod === 'paypal' ? 'paypal' : 'stripe';
  const way: Way = { provider, flow: 'redirect' };
  const draft = { ...terms, lines: [line], consentText: ADAPTATION_CONSENT };
  const rows = await prepareOrder(services, shopper, draft, input, way);
  const p_request = {
    framework: framework.name,
    framework_key: framework.key,
    notes: input.notes ?? '',
  };
  return openPayment(services, terms.settings, way, (p_way) =>
    services.db.ask('request_adaptation', { ...rows, p_request, p_way }, paymentStart),
  );
}
