import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { requestFields } from '#domain/adaptations/adaptation.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { api } from '#web/api/client.ts';
import { useAuth } from '#web/api/session.ts';
import { type ApiForm, useApiForm } from '#web/api/use-api-form.ts';
import type { RequestState } from '#web/api/use-request.ts';
import type { BillingForm } from '../checkout/in-page/billing-fields.tsx';
import {
  buysAsBusiness,
  type Details,
  detailsSchema,
  NOTHING_ASKED,
  startingDetails,
  toBillingInfo,
} from '../checkout/in-page/details.ts';
import { leaveFor } from '../checkout/leave-for.ts';
import { offeredMethods, type PayMethod } from '../checkout/ways-to-pay.ts';
import { type AdaptationQuote, useAdaptationQuote } from './adaptation-quote.ts';

/** The choice in the list that asks for a name instead. */
export const ANOTHER_FRAMEWORK = 'another';

interface Answers extends Details {
  known: string;
  framework: string;
  notes: string;
}

interface RequestForm extends Omit<ApiForm<Answers, Answers>, 'form'> {
  needsName: boolean;
  billing: BillingForm;
  pricing: RequestState<AdaptationQuote>;
  methods: PayMethod[];
  /** Undefined when the store offers none. */
  method: PayMethod | undefined;
  chooseMethod: (method: PayMethod) => void;
}

const request = z
  .object({
    known: z.string().check(z.minLength(1, 'Please choose a framework')),
    framework: z.string(),
    notes: requestFields.notes,
  })
  .check(({ value: { known, framework }, issues }) => {
    const problem = requestFields.framework.safeParse(framework).error?.issues[0];
    if (known !== ANOTHER_FRAMEWORK || !problem) return;
    issues.push({
      code: 'custom',
      input: framework,
      path: ['framework'],
      message: problem.message,
    });
  });

/** The request with its billing details, and the total that follows from them. */
export function useRequestForm(scriptId: string, store: StoreProfile): RequestForm {
  const { user } = useAuth();
  const methods = offeredMethods(store);
  const [method, chooseMethod] = useState(methods[0]);
  // The register is asked when the field is left, not at each key.
  const [vatNumber, setVatNumber] = useState('');

  const { form, ...controls } = useApiForm<Answers, Answers>({
    // What is asked depends on the price, which depends on this form.
    schema: z.lazy(() => z.intersection(request, detailsSchema(asks))),
    defaultValues: { ...startingDetails(user?.email ?? ''), known: '', framework: '', notes: '' },
    submit,
    fallback: 'Your request could not be sent. Please try again.',
  });
  const [known, country, isBusiness, typedNumber] = useWatch({
    control: form.control,
    name: ['known', 'country', 'isBusiness', 'vatNumber'],
  });
  const choices = { country, isBusiness, vatNumber: typedNumber.trim() };
  const place = { country, vatNumber: buysAsBusiness(store.asks_for, choices) ? vatNumber : '' };

  const pricing = useAdaptationQuote(scriptId, place);
  const quote = pricing.status === 'done' ? pricing.data : undefined;
  const asks = quote?.total === 0 ? NOTHING_ASKED : store.asks_for;
  const isQuoteCurrent =
    quote?.place.country === country && quote.place.vatNumber === place.vatNumber;
  const checkVatNumber = () => setVatNumber(form.getValues('vatNumber').trim());

  async function submit(answers: Answers): Promise<void> {
    const body = {
      framework: answers.known === ANOTHER_FRAMEWORK ? answers.framework : answers.known,
      notes: answers.notes,
      paymentMethod: method,
      billingInfo: toBillingInfo(asks, answers),
      consent: answers.consent,
      // Nothing is charged that the buyer has not seen.
      expectedTotal: quote?.total ?? 0,
      expectedCurrency: quote?.currency,
    };
    try {
      const params = { id: scriptId };
      const { url, sessionId } = await api('POST /user/scripts/{id}/adaptations', { params, body });
      await leaveFor(url ?? `/checkout/success?session_id=${encodeURIComponent(sessionId)}`);
    } catch (error) {
      checkVatNumber();
      pricing.refresh();
      throw error;
    }
  }

  return {
    ...controls,
    needsName: known === ANOTHER_FRAMEWORK,
    billing: { asks, choices, field: controls.field, checkVatNumber, quote, isQuoteCurrent },
    pricing,
    methods,
    method,
    chooseMethod,
  };
}
