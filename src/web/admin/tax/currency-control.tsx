import { type ReactElement, useId, useState } from 'react';
import { Button } from '#web/ui/button.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { CurrencyDialog } from './currency-dialog.tsx';
import { currencyLabel } from './currency-names.ts';

/** Saves by itself, so it can sit inside another form. */
export function CurrencyControl(): ReactElement {
  const { currency } = useStoreProfile();
  const [isChanging, setChanging] = useState(false);
  const labelId = useId();

  return (
    <div
      role="group"
      aria-labelledby={labelId}
      className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3"
    >
      <div className="text-sm">
        <p id={labelId} className="font-medium">
          Currency
        </p>
        <p className="mt-1 text-muted">The store sells in {currencyLabel(currency)}.</p>
      </div>
      <Button variant="secondary" onClick={() => setChanging(true)}>
        Change Currency
      </Button>
      {isChanging && <CurrencyDialog onClose={() => setChanging(false)} />}
    </div>
  );
}
