import type { ReactElement } from 'react';
import { formatMoney, MINIMUM_ORDER_CENTS } from '#domain/money/money.ts';
import { Alert } from '#web/ui/alert.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';

export function PricingNotice({ className }: { className?: string }): ReactElement {
  const { currency } = useStoreProfile();
  return (
    <Alert className={className}>
      The payment processor’s minimum price is {formatMoney(MINIMUM_ORDER_CENTS, currency)}{' '}
      {currency}, and a lower total is rejected at checkout. A price of 0.00 makes a script free.
    </Alert>
  );
}
