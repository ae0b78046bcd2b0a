import type {
  StripeCheckoutElementsSdkOptions,
  StripeCheckoutLoadActionsSuccess,
} from '@stripe/stripe-js';
import type { BrowserError, PaymentView } from '../protocol.ts';
import { ElementSlot } from './element-slot.ts';
import { leaveFor, pay } from './pay.ts';
import { callSandbox, IntegrationError } from './sandbox-api.ts';

type Session = NonNullable<PaymentView['session']>;
type ConfirmArguments = Parameters<StripeCheckoutLoadActionsSuccess['confirm']>[0];

function failure({ type, code, decline_code, message }: BrowserError): object {
  const declined = type === 'card_error' || code === 'payment_intent_authentication_failure';
  const error = declined
    ? { message, code: 'paymentFailed', paymentFailed: { declineCode: decline_code ?? null } }
    : { message, code: null };
  return { type: 'error', error };
}

function createActions(
  key: string,
  clientSecret: string,
  loaded: Session,
  slot: ElementSlot,
): object {
  let session = loaded;
  let totalWasRead = false;

  function getSession(): object {
    const { id, currency, total, status, payment_status, customer_email } = session;
    const amount = new Intl.NumberFormat('en-US', { style: 'currency', currency }).format(
      total / 100,
    );
    return {
      id,
      currency,
      email: customer_email,
      livemode: false,
      minorUnitsAmountDivisor: 100,
      status: { type: status, ...(status === 'complete' && { paymentStatus: payment_status }) },
      get total() {
        totalWasRead = true;
        return { total: { amount, minorUnitsAmount: total } };
      },
    };
  }

  async function confirm({
    email,
    billingAddress,
    redirect,
    returnUrl,
  }: ConfirmArguments = {}): Promise<object> {
    if (!totalWasRead)
      throw new IntegrationError("Show the session's total.total before confirming.");
    if (email && session.customer_email) {
      throw new IntegrationError('The session has a customer_email, so confirm() takes no email.');
    }
    const request = { clientSecret, email, country: billingAddress?.address.country };
    const view = await pay(key, slot.require(), request);
    session = view.session ?? session;
    if (view.error) return failure(view.error);
    if (redirect === 'if_required') return { type: 'success', session: getSession() };
    return leaveFor(
      (returnUrl ?? session.return_url ?? '').replaceAll('{CHECKOUT_SESSION_ID}', session.id),
    );
  }

  async function validateElements(): Promise<object> {
    const { error } = await slot.require().ask({ kind: 'validate' });
    if (!error) return { type: 'success', session: getSession() };
    const { message } = error;
    const validation_errors = [{ message, element: 'payment' }];
    return { type: 'error', error: { code: 'validation_error', message, validation_errors } };
  }

  return { getSession, confirm, validateElements };
}

/** What `stripe.initCheckoutElementsSdk()` returns: a form for a Checkout Session. */
export function initCheckout(key: string, options: StripeCheckoutElementsSdkOptions): object {
  const slot = new ElementSlot(options.elementsOptions?.appearance);

  async function load(): Promise<object> {
    const clientSecret = await options.clientSecret;
    const { session, error } = await callSandbox(key, 'view', { clientSecret });
    if (session?.status === 'open') {
      return { type: 'success', actions: createActions(key, clientSecret, session, slot) };
    }
    const message = error?.message ?? 'That is not the client secret of an open Checkout Session.';
    slot.get()?.emit('loaderror', { error: { type: 'invalid_request_error', message } });
    return { type: 'error', error: { message, code: null } };
  }

  const loading = load();
  return {
    loadActions: () => loading,
    createPaymentElement: () => slot.create(),
    getPaymentElement: () => slot.get(),
    changeAppearance: slot.restyle.bind(slot),
  };
}
