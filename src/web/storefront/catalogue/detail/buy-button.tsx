import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { type Cents, toDecimal } from '#domain/money/money.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { useBusy } from '#web/ui/use-busy.ts';
import type { PayMethod } from '../../checkout/ways-to-pay.ts';

interface Purchase {
  script: ScriptSummary;
  /** The price on screen. The server refuses to charge more. */
  cents: Cents;
  store: StoreProfile;
  method: PayMethod;
}

/** The checkout code, with its validation, is fetched on the first press. */
function buy({ script, cents, store, method }: Purchase): Promise<void> {
  return import('../../checkout/start-checkout.ts').then(
    ({ buyNow }) => buyNow(script, toDecimal(cents), { store, method }),
    () => notify('error', 'Could not process checkout. Please try again or add to cart instead.'),
  );
}

export function BuyButton({
  variant,
  size,
  ...purchase
}: Purchase & Omit<ButtonLook, 'className'>): ReactElement {
  const [busy, run] = useBusy();
  return (
    <Button busy={busy} variant={variant} size={size} onClick={() => run(buy(purchase))}>
      {purchase.method === 'paypal' ? 'Pay with PayPal' : 'Buy Now'}
    </Button>
  );
}
