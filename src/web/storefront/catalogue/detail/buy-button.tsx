import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { type Cents, toDecimal } from '#domain/money/money.ts';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { useBusy } from '#web/ui/use-busy.ts';

/** The checkout code, with its validation, is fetched on the first press. */
function buy(script: ScriptSummary, cents: Cents): Promise<void> {
  return import('../../checkout/start-checkout.ts').then(
    ({ buyNow }) => buyNow(script, toDecimal(cents)),
    () => notify('error', 'Could not process checkout. Please try again or add to cart instead.'),
  );
}

interface BuyButtonProps extends ButtonLook {
  script: ScriptSummary;
  /** The price on screen. The server refuses to charge more. */
  cents: Cents;
}

export function BuyButton({ script, cents, ...look }: BuyButtonProps): ReactElement {
  const [busy, run] = useBusy();
  return (
    <Button busy={busy} onClick={() => run(buy(script, cents))} {...look}>
      Buy Now
    </Button>
  );
}
