import { useEffect, useState } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { api } from '#web/api/client.ts';
import { useAuth } from '#web/api/session.ts';
import type { CartItem } from './cart-items.ts';

export type ServerQuote = Pick<
  ReplyOf<'POST /cart/calculate-totals'>,
  'items' | 'subtotal' | 'tax' | 'total' | 'coupon_code' | 'coupon_refusal'
>;

interface Answer {
  question: string;
  /** Null when the server could not be asked. */
  quote: ServerQuote | null;
}

interface CartQuote {
  /** The latest answer, which is about an earlier cart while `isLoading`. */
  quote: ServerQuote | null;
  isLoading: boolean;
  hasFailed: boolean;
}

/** Asks the server to price the cart whenever its items, coupon, owner or `occasion` change. */
export function useCartQuote(
  items: readonly CartItem[],
  couponCode: string,
  occasion: string,
): CartQuote {
  const { user } = useAuth();
  const question = JSON.stringify([items.map(({ id }) => id), couponCode, user?.id, occasion]);
  const [answer, setAnswer] = useState<Answer | null>(null);

  useEffect(() => {
    let isCurrent = true;
    const body = { items: items.map(({ id }) => ({ id })), couponCode };
    void api('POST /cart/calculate-totals', { body })
      .catch(() => null)
      .then((quote) => {
        if (isCurrent) setAnswer({ question, quote });
      });
    return () => {
      isCurrent = false;
    };
  }, [items, couponCode, question]);

  return {
    quote: answer?.quote ?? null,
    isLoading: answer?.question !== question,
    hasFailed: answer?.quote === null,
  };
}
