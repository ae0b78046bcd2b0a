import { useStore } from '@nanostores/react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { formatMoney, toCents } from '#domain/money/money.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { useAuth } from '#web/api/session.ts';
import { type ApiForm, useApiForm } from '#web/api/use-api-form.ts';
import type { RequestState } from '#web/api/use-request.ts';
import { $coupon } from '../../coupons/coupon-store.ts';
import { problemWithCart } from '../cart-problem.ts';
import { type CheckoutIntent, newIntent } from '../checkout-intent.ts';
import { methodInAddress } from '../checkout-paths.ts';
import { offeredMethods, type PayMethod } from '../ways-to-pay.ts';
import {
  buysAsBusiness,
  type Details,
  detailsSchema,
  NOTHING_ASKED,
  startingDetails,
  toBillingInfo,
} from './details.ts';
import { type OrderQuote, quoteOrder, useOrderQuote } from './order-quote.ts';
import type { CardForm } from './use-card-element.ts';

export interface Checkout extends Omit<ApiForm<Details, Details>, 'form'> {
  asks: StoreProfile['asks_for'];
  /** The answers that decide what else the form shows. */
  choices: Pick<Details, 'country' | 'isBusiness' | 'vatNumber'>;
  methods: PayMethod[];
  /** Undefined when the store offers none. */
  method: PayMethod | undefined;
  chooseMethod: (method: PayMethod) => void;
  /** Null when a card is paid on Stripe's own page. */
  cardForm: CardForm | null;
  pricing: RequestState<OrderQuote>;
  quote: OrderQuote | undefined;
  /** False while the quote is still of an earlier country, VAT number or coupon. */
  isQuoteCurrent: boolean;
  isFree: boolean;
  checkVatNumber: () => void;
}

interface CheckoutOptions {
  store: StoreProfile;
  intent: CheckoutIntent;
  /** Takes over once the details and the cart are good, and the buyer has seen the total. */
  proceed: (order: CheckoutIntent, way: PayMethod | 'in_page') => Promise<void>;
}

/** The checkout form, with the totals that follow from what is in it. */
export function useCheckout({ store, intent, proceed }: CheckoutOptions): Checkout {
  const { items } = intent;
  const { user } = useAuth();
  const [headingFor] = useState(methodInAddress);
  const [chosen, chooseMethod] = useState(headingFor);
  const methods = offeredMethods(store);
  const method = methods.find((offered) => offered === chosen) ?? methods[0];
  const cardForm = headingFor === 'card' ? null : store.card_form;
  // The register is asked when the field is left, not at each key.
  const [vatNumber, setVatNumber] = useState(intent.billingInfo?.vatNumber ?? '');

  const { form, ...controls } = useApiForm<Details, Details>({
    // What is asked depends on the price, which depends on this form.
    schema: z.lazy(() => detailsSchema(asks)),
    defaultValues: startingDetails(user?.email ?? '', intent.billingInfo),
    submit,
    fallback: 'Checkout failed. Please try again.',
  });
  const [country, isBusiness, typedNumber] = useWatch({
    control: form.control,
    name: ['country', 'isBusiness', 'vatNumber'],
  });
  const choices = { country, isBusiness, vatNumber: typedNumber.trim() };
  const place = { country, vatNumber: buysAsBusiness(store.asks_for, choices) ? vatNumber : '' };

  const couponCode = useStore($coupon);
  const pricing = useOrderQuote(items, place, couponCode);
  const quote = pricing.status === 'done' ? pricing.data : undefined;
  const isFree = quote
    ? quote.items.every(({ price, problem }) => price === 0 && !problem)
    : intent.expectedTotal === 0;
  const asks = isFree ? NOTHING_ASKED : store.asks_for;
  const checkVatNumber = () => setVatNumber(form.getValues('vatNumber').trim());

  async function submit(details: Details): Promise<void> {
    checkVatNumber();
    const billingInfo = toBillingInfo(asks, details);
    const [problem, latest] = await Promise.all([
      problemWithCart(items, quote?.coupon_code),
      quoteOrder(items, billingInfo, couponCode),
    ]);
    if (problem !== null || latest.total !== quote?.total || latest.currency !== quote.currency)
      pricing.refresh();

    if (problem) {
      form.setError('root', { message: problem });
    } else if (latest.vatProblem) {
      form.setError('vatNumber', { message: latest.vatProblem }, { shouldFocus: true });
    } else if (!quote || latest.total > quote.total || latest.currency !== quote.currency) {
      const total = formatMoney(toCents(latest.total), latest.currency);
      form.setError('root', { message: `The total is now ${total}. Check it, then continue.` });
    } else {
      const order = {
        ...newIntent(items, latest, latest.coupon_code),
        billingInfo,
        consent: details.consent,
      };
      const staysHere = latest.total === 0 || (method === 'card' && cardForm !== null);
      await proceed(order, staysHere || !method ? 'in_page' : method);
    }
  }

  return {
    ...controls,
    asks,
    choices,
    methods,
    method,
    chooseMethod,
    cardForm,
    pricing,
    quote,
    isQuoteCurrent:
      quote?.place.country === country &&
      quote.place.vatNumber === place.vatNumber &&
      quote.triedCode === couponCode,
    isFree,
    checkVatNumber,
  };
}
