import { useStore } from '@nanostores/react';
import { TicketPercent } from 'lucide-react';
import { atom } from 'nanostores';
import { type ReactElement, type SyntheticEvent, useEffect, useState } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { $coupon, forgetCoupon, keepCoupon } from './coupon-store.ts';

interface CouponFieldProps {
  /** The quote for the present code, once it is here. */
  quote: Pick<ReplyOf<'POST /cart/calculate-totals'>, 'coupon_code' | 'coupon_refusal'> | undefined;
  className?: string;
}

/** An unknown code stays in the field, but is not sent again: each try counts as a guess. */
const $mistyped = atom<{ code: string; message: string } | null>(null);

function remove(): void {
  $mistyped.set(null);
  forgetCoupon();
}

/** One field and one button, which stay in place so that the keyboard's focus does too. */
export function CouponField({ quote, className }: CouponFieldProps): ReactElement {
  const kept = useStore($coupon);
  const [draft, setDraft] = useState<string | null>(null);
  const lastMistyped = useStore($mistyped);
  const mistyped = kept === '' ? lastMistyped : null;
  const code = mistyped?.code ?? kept;
  const isKept = draft === null && code !== '';
  const refusal = quote?.coupon_refusal;

  useEffect(() => {
    if (kept === '' || refusal?.code !== 'coupon_unknown') return;
    $mistyped.set({ code: kept, message: refusal.message });
    forgetCoupon();
  }, [refusal, kept]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (draft === null) return;
    $mistyped.set(null);
    keepCoupon(draft);
    setDraft(null);
  }

  return (
    <form onSubmit={submit} className={className}>
      <div className="flex items-start gap-2">
        <TextField
          label="Coupon code"
          hideLabel
          placeholder="Coupon code"
          icon={<TicketPercent />}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          className="min-w-0 flex-1"
          value={draft ?? code}
          error={isKept ? (mistyped ?? refusal)?.message : undefined}
          hint={
            isKept && quote?.coupon_code && <span className="text-success">Coupon applied.</span>
          }
          onChange={({ target }) => setDraft(target.value)}
        />
        <Button
          variant="secondary"
          aria-label={isKept ? 'Remove coupon' : 'Apply coupon'}
          onClick={isKept ? remove : submit}
        >
          {isKept ? 'Remove' : 'Apply'}
        </Button>
      </div>
    </form>
  );
}
