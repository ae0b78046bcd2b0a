import type { Appearance } from '@stripe/stripe-js';
import type { BrowserError, ConfirmRequest, PaymentView } from '../protocol.ts';
import { ElementSlot } from './element-slot.ts';
import { leaveFor, pay } from './pay.ts';
import type { PaymentElement } from './payment-element.ts';
import { IntegrationError } from './sandbox-api.ts';

export interface ElementsOptions {
  clientSecret?: string;
  mode?: string;
  amount?: number;
  currency?: string;
  appearance?: Appearance;
}

export interface ConfirmOptions {
  elements: Elements;
  clientSecret?: string;
  redirect?: 'always' | 'if_required';
  confirmParams?: {
    return_url?: string;
    payment_method_data?: { billing_details?: { email?: string; address?: { country?: string } } };
  };
}

export type IntentResult = { error: BrowserError } | { paymentIntent: PaymentView['intent'] };

function expectedCharge({
  clientSecret,
  mode,
  amount = 0,
  currency = '',
}: ElementsOptions): ConfirmRequest['expected'] {
  if (clientSecret) return undefined;
  if (
    mode !== 'payment' ||
    !Number.isInteger(amount) ||
    amount <= 0 ||
    !/^[a-z]{3}$/.test(currency)
  ) {
    throw new IntegrationError(
      "Elements takes a clientSecret, or mode 'payment' with an amount above 0 and a lower-case currency.",
    );
  }
  return { amount, currency };
}

/** What `stripe.elements()` returns: a form for a PaymentIntent that may not exist yet. */
export class Elements {
  #options: ElementsOptions;
  #slot: ElementSlot;
  #submitted = false;

  constructor(options: ElementsOptions) {
    expectedCharge(options);
    this.#options = options;
    this.#slot = new ElementSlot(options.appearance);
  }

  create(type: string): PaymentElement {
    if (type !== 'payment') throw new IntegrationError(`The sandbox has no ${type} Element.`);
    return this.#slot.create();
  }

  getElement(type: string): PaymentElement | null {
    return type === 'payment' ? this.#slot.get() : null;
  }

  update(changes: ElementsOptions): Promise<void> {
    expectedCharge({ ...this.#options, ...changes });
    this.#options = { ...this.#options, ...changes };
    if (changes.appearance) this.#slot.restyle(changes.appearance);
    return Promise.resolve();
  }

  async submit(): Promise<{ error?: BrowserError }> {
    const { error } = await this.#slot.require().ask({ kind: 'validate' });
    this.#submitted = !error;
    return error ? { error } : {};
  }

  static async confirm(key: string, options: ConfirmOptions): Promise<IntentResult> {
    const { elements, redirect = 'always', confirmParams = {} } = options;
    const { clientSecret = elements.#options.clientSecret } = options;
    const expected = expectedCharge(elements.#options);
    const returnUrl = URL.parse(confirmParams.return_url ?? '');
    if (!clientSecret?.startsWith('pi_'))
      throw new IntegrationError("Pass a PaymentIntent's clientSecret.");
    if (expected && !elements.#submitted)
      throw new IntegrationError('Call elements.submit() before confirmPayment().');
    if (redirect === 'always' && !returnUrl) {
      throw new IntegrationError("Pass an absolute return_url, or redirect: 'if_required'.");
    }

    elements.#submitted = false;
    const { email, address } = confirmParams.payment_method_data?.billing_details ?? {};
    const request = { clientSecret, expected, email, country: address?.country };
    const view = await pay(key, elements.#slot.require(), request);
    if (!view.intent || view.error || !returnUrl || redirect !== 'always')
      return intentResult(view);
    returnUrl.searchParams.set('payment_intent', view.intent.id);
    returnUrl.searchParams.set('payment_intent_client_secret', clientSecret);
    returnUrl.searchParams.set('redirect_status', view.intent.status);
    return leaveFor(returnUrl.href);
  }
}

export function intentResult({ error, intent }: PaymentView): IntentResult {
  return error ? { error } : { paymentIntent: intent };
}
