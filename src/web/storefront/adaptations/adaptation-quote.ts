import { useCallback } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { api } from '#web/api/client.ts';
import { type RequestState, useRequest } from '#web/api/use-request.ts';
import { quoteFor, type TaxPlace } from '../checkout/in-page/order-quote.ts';

export interface AdaptationQuote extends ReplyOf<'POST /user/scripts/{id}/adaptations/quote'> {
  place: TaxPlace;
  /** Why the VAT number was not accepted. The totals are then a private buyer's. */
  vatProblem?: string;
}

function quoteAdaptation(id: string, place: TaxPlace): Promise<AdaptationQuote> {
  return quoteFor(place, (billingInfo) =>
    api('POST /user/scripts/{id}/adaptations/quote', { params: { id }, body: { billingInfo } }),
  );
}

export function useAdaptationQuote(
  scriptId: string,
  { country, vatNumber }: TaxPlace,
): RequestState<AdaptationQuote> {
  return useRequest(
    useCallback(
      () => quoteAdaptation(scriptId, { country, vatNumber }),
      [scriptId, country, vatNumber],
    ),
  );
}
