import type {
  Appearance,
  StripeCheckoutLoadActionsSuccess,
  StripePaymentElement,
} from '@stripe/stripe-js';
import { type RefObject, useEffect, useState } from 'react';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { loadStripe } from './load-stripe.ts';

const PATIENCE_MS = 20_000;

export type CardForm = NonNullable<StoreProfile['card_form']>;

type CardElement =
  | { status: 'loading' | 'failed' }
  | { status: 'ready'; actions: StripeCheckoutLoadActionsSuccess; total: string };

/** The form is in a frame of Stripe's, which our style sheet does not reach. */
function appearance(): Appearance {
  const styles = getComputedStyle(document.documentElement);
  const colour = (name: string) => styles.getPropertyValue(`--color-${name}`);
  return {
    theme: 'night',
    variables: {
      colorPrimary: colour('link'),
      colorBackground: colour('surface'),
      colorText: colour('ink'),
      colorDanger: colour('danger'),
      borderRadius: '8px',
      fontFamily: 'system-ui, sans-serif',
    },
  };
}

/** Mounts Stripe's Payment Element for a Checkout Session in `container`. */
export function useCardElement(
  container: RefObject<HTMLElement | null>,
  { script_url, publishable_key }: CardForm,
  clientSecret: string,
): CardElement {
  const [state, setState] = useState<CardElement>({ status: 'loading' });

  useEffect(() => {
    let isCurrent = true;
    let element: StripePaymentElement | undefined;
    const fail = () => isCurrent && setState({ status: 'failed' });
    const patience = setTimeout(fail, PATIENCE_MS);

    async function mount(): Promise<void> {
      const Stripe = await loadStripe(script_url);
      if (!isCurrent || !container.current) return;
      const checkout = Stripe(publishable_key, { locale: 'auto' }).initCheckoutElementsSdk({
        clientSecret,
        elementsOptions: { appearance: appearance() },
      });
      const created = checkout.createPaymentElement({
        fields: { billingDetails: { name: 'always' } },
      });
      element = created;
      const drawn = new Promise((resolve, reject) => {
        created.once('ready', resolve).once('loaderror', reject);
      });
      created.mount(container.current);

      const [loaded] = await Promise.all([checkout.loadActions(), drawn]);
      if (loaded.type === 'error') throw new Error(loaded.error.message);
      const { actions } = loaded;
      setState({ status: 'ready', actions, total: actions.getSession().total.total.amount });
    }

    mount()
      .finally(() => clearTimeout(patience))
      .catch(fail);
    return () => {
      isCurrent = false;
      element?.destroy();
    };
  }, [container, script_url, publishable_key, clientSecret]);

  return state;
}
