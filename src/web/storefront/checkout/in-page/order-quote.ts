import { useCallback } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import type { BillingInfo } from '#domain/checkout/billing.ts';
import { ApiFailure } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { type RequestState, useRequest } from '#web/api/use-request.ts';

/** The billing details that decide the tax. */
export type TaxPlace = Pick<BillingInfo, 'country' | 'vatNumber'>;

export interface OrderQuote extends ReplyOf<'POST /cart/calculate-totals'> {
  place: TaxPlace;
  /** The code that was sent, whatever became of it. */
  triedCode: string;
  /** Why the VAT number was not accepted. The totals are then a private buyer's. */
  vatProblem?: string;
}

/** Asks for a quote, and again without the VAT number if that is refused. */
export async function quoteFor<Quote>(
  place: TaxPlace,
  ask: (billingInfo: TaxPlace) => Promise<Quote>,
): Promise<Quote & Pick<OrderQuote, 'place' | 'vatProblem'>> {
  try {
    return { ...(await ask(place)), place };
  } catch (error) {
    if (!place.vatNumber || !(error instanceof ApiFailure)) throw error;
    const vatProblem = error.fields['billingInfo.vatNumber'] ?? error.message;
    return { ...(await ask({ country: place.country })), place, vatProblem };
  }
}

export async function quoteOrder(
  items: { id: string }[],
  place: TaxPlace,
  triedCode: string,
): Promise<OrderQuote> {
  const quote = await quoteFor(place, (billingInfo) =>
    api(
      'POST /cart/calculate-totals',
      { body: { items, billingInfo, couponCode: triedCode } },
      // Checks of a VAT number are rationed, and a register that is down stays down for a while.
      { retry: !billingInfo.vatNumber },
    ),
  );
  return { ...quote, triedCode };
}

/** While `place` or the coupon changes, the earlier quote stays until the next one arrives. */
export function useOrderQuote(
  items: { id: string }[],
  { country, vatNumber }: TaxPlace,
  couponCode: string,
): RequestState<OrderQuote> {
  return useRequest(
    useCallback(
      () => quoteOrder(items, { country, vatNumber }, couponCode),
      [items, country, vatNumber, couponCode],
    ),
  );
}
