import type { cartEndpoints } from '#domain/cart/endpoints.ts';
import { toDecimal } from '#domain/money/money.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { objectionTo, priceCart } from './price-cart.ts';

export const cartHandlers: Handlers<typeof cartEndpoints> = {
  async 'POST /cart/calculate-totals'({ body, caller, visitor }, services) {
    const { quote, settings, assessment, coupon, couponRefusal } = await priceCart(
      services,
      body,
      caller?.user.id,
      visitor,
    );
    const items = quote.lines.map((line) => ({
      id: line.id,
      name: line.offer?.name ?? null,
      list_price: toDecimal(line.listCents),
      bundle: line.bundle,
      bundle_discount: toDecimal(line.bundleDiscount),
      coupon_discount: toDecimal(line.couponDiscount),
      price: toDecimal(line.cents),
      problem: line.problem,
    }));
    return {
      data: {
        subtotal: toDecimal(quote.subtotal),
        tax: toDecimal(quote.tax),
        total: toDecimal(quote.total),
        currency: settings.currency,
        taxRate: assessment.rule.rate,
        taxIncluded: assessment.rule.included,
        reverseCharge: assessment.rule.reverseCharge,
        country: assessment.billingCountry ?? assessment.ipCountry,
        items,
        coupon_code: coupon?.code ?? null,
        coupon_refusal: couponRefusal ?? null,
      },
    };
  },

  async 'POST /cart/validate'({ body, caller, visitor }, services) {
    const cart = await priceCart(services, body, caller?.user.id, visitor);
    const objection = objectionTo(cart);
    if (!objection) return { data: { isValid: true } };

    const owned = cart.quote.lines.filter((line) => line.problem === 'owned').map(({ id }) => id);
    const { message } = objection;
    return {
      message,
      data: { isValid: false, error: message, ...(owned.length > 0 && { alreadyOwned: owned }) },
    };
  },
};
