import type { StripeConstructor } from '@stripe/stripe-js';

/** Stripe.js may not be bundled. After a failure, calling this again tries afresh. */
export function loadStripe(scriptUrl: string): Promise<StripeConstructor> {
  if (window.Stripe) return Promise.resolve(window.Stripe);
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = scriptUrl;
    script.onload = script.onerror = () => {
      script.remove();
      if (window.Stripe) resolve(window.Stripe);
      else reject(new Error(`Stripe.js did not load from ${scriptUrl}`));
    };
    document.head.append(script);
  });
}
