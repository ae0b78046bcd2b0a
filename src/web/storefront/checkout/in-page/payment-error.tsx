import type { ReactElement } from 'react';
import { Alert } from '#web/ui/alert.tsx';
import { testCardsFor } from './card-errors.ts';

export function PaymentError(props: { message: string; publishableKey: string }): ReactElement {
  const cards = testCardsFor(props.publishableKey);
  return (
    <Alert tone="danger" title="Payment Error">
      <p>{props.message}</p>
      {cards.length > 0 && (
        <>
          <p className="mt-3 text-muted">This store is in test mode, and takes these cards:</p>
          <dl className="mt-2 space-y-1 text-xs *:flex *:flex-wrap *:gap-x-4">
            {cards.map(({ number, outcome }) => (
              <div key={number}>
                <dt className="font-mono select-all">{number}</dt>
                <dd className="text-muted">{outcome}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </Alert>
  );
}
