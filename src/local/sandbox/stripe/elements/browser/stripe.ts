import type { StripeCheckoutElementsSdkOptions } from '@stripe/stripe-js';
import { initCheckout } from './checkout-flow.ts';
import {
  Elements,
  intentResult,
  type ConfirmOptions,
  type ElementsOptions,
} from './intent-flow.ts';
import { callSandbox, IntegrationError } from './sandbox-api.ts';

function Stripe(key: unknown): object {
  if (typeof key !== 'string' || !key.startsWith('pk_')) {
    throw new IntegrationError('Stripe() takes the publishable key.');
  }
  return {
    initCheckoutElementsSdk: (options: StripeCheckoutElementsSdkOptions) =>
      initCheckout(key, options),
    elements: (options: ElementsOptions = {}) => new Elements(options),
    confirmPayment: (options: ConfirmOptions) => Elements.confirm(key, options),
    retrievePaymentIntent: async (clientSecret: string) =>
      intentResult(await callSandbox(key, 'view', { clientSecret })),
  };
}

Object.assign(window, { Stripe });
