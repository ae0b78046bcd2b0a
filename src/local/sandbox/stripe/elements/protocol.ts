import type { Appearance } from '@stripe/stripe-js';
import type Stripe from 'stripe';

export const CARD_FRAME_PATH = '/elements/card';
export const CHALLENGE_FRAME_PATH = '/elements/challenge';
export const BROWSER_API_PATH = '/elements/api';

export interface BrowserError {
  type: string;
  code?: string;
  decline_code?: string;
  message: string;
}

/** What a client secret lets a browser know of its payment. */
export interface PaymentView {
  error?: BrowserError;
  intent?: Pick<
    Stripe.PaymentIntent,
    'id' | 'object' | 'amount' | 'currency' | 'status' | 'client_secret' | 'last_payment_error'
  >;
  session?: Pick<
    Stripe.Checkout.Session,
    'id' | 'status' | 'payment_status' | 'customer_email' | 'return_url'
  > & { total: number; currency: string };
}

export interface ConfirmRequest {
  clientSecret: string;
  email?: string;
  country?: string;
  /** What the page said it would charge, when the form was made before the PaymentIntent. */
  expected?: { amount: number; currency: string };
}

/** From the store's page to the card frame, which answers each with a `PaymentView`. */
export type FrameCommand =
  | { kind: 'style'; appearance: Appearance }
  | { kind: 'confirm'; key: string; request: ConfirmRequest }
  | { kind: 'validate' | 'focus' | 'clear' };

/** From a frame to the store's page. None carries card data. */
export type FrameEvent =
  | { kind: 'ready' | 'focus' | 'blur' | 'submit' }
  | { kind: 'resize'; height: number }
  | { kind: 'change'; empty: boolean; complete: boolean }
  | { kind: 'challenge'; passed: boolean };
