import type { ReactElement } from 'react';
import { DELIVERY_CONSENT } from '#domain/checkout/consent.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { Amount } from '../../orders/amounts.tsx';
import { Choice } from '../choice.tsx';
import { NO_PAYMENTS } from '../ways-to-pay.ts';
import { BillingFields } from './billing-fields.tsx';
import type { Checkout } from './use-checkout.ts';

function MethodChoice({ checkout }: { checkout: Checkout }): ReactElement {
  const { methods, method, chooseMethod, cardForm } = checkout;
  const wording = {
    card: {
      label: 'Credit Card',
      note: cardForm ? 'Pay here, in the next step.' : "Pay on Stripe's own page.",
    },
    paypal: { label: 'PayPal', note: "Pay on PayPal's own page." },
  };
  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-medium">Payment Method</legend>
      <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
        {methods.map((offered) => (
          <Choice
            key={offered}
            name="paymentMethod"
            value={offered === 'card' ? 'credit_card' : offered}
            checked={offered === method}
            onChange={() => chooseMethod(offered)}
            {...wording[offered]}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function DetailsForm({ checkout }: { checkout: Checkout }): ReactElement {
  const { isFree, method, asks, field, failure, busy, quote, onSubmit } = checkout;
  if (!isFree && !method) return <Alert>{NO_PAYMENTS}</Alert>;
  const onward = method === 'paypal' ? 'Continue to PayPal' : 'Continue to Payment';

  return (
    <form method="post" noValidate onSubmit={onSubmit} className="space-y-5">
      <TextField label="Email Address" type="email" autoComplete="email" {...field('email')} />
      {isFree ? (
        <Alert tone="success" title="FREE ORDER">
          There is nothing to pay, so no payment details are needed.
        </Alert>
      ) : (
        <>
          <MethodChoice checkout={checkout} />
          <BillingFields checkout={checkout} />
        </>
      )}
      {asks.consent && <Checkbox label={DELIVERY_CONSENT} {...field('consent')} />}
      {failure && (
        <Alert tone="danger" title="Checkout failed">
          {failure.message}
        </Alert>
      )}
      {/* On a phone, the summary has scrolled out of sight by now. */}
      {quote && !isFree && (
        <p className="flex justify-between border-t pt-4 font-semibold lg:hidden">
          Total <Amount value={quote.total} currency={quote.currency} />
        </p>
      )}
      <Button type="submit" size="lg" className="w-full" busy={busy} disabled={!quote}>
        {isFree ? 'Complete Free Order' : onward}
      </Button>
    </form>
  );
}
