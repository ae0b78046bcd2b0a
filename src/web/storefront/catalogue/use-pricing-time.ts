import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import { nextPriceChange, type Priced } from '#domain/catalogue/pricing.ts';

/** Timers stand still while a computer sleeps, and overflow after 24 days. */
const LONGEST_WAIT_MS = 30_000;

const $now = atom(Date.now());

/** The next moment at which a sale of one of the scripts starts or ends; Infinity if none will. */
export function nextSaleBoundary(scripts: readonly Priced[], now: number): number {
  return Math.min(...scripts.map((script) => nextPriceChange(script, now) ?? Infinity));
}

/** The build's time while hydrating, then a clock that moves on whenever one of the prices does. */
export function usePricingTime(scripts: readonly Priced[], builtAt: number): number {
  const now = useStore($now, { ssr: () => builtAt });
  const boundary = nextSaleBoundary(scripts, now);

  useEffect(() => {
    if (boundary === Infinity) return;
    // At least a millisecond, so that a timer that fires early still moves the clock.
    const wait = Math.max(1, Math.min(boundary - Date.now(), LONGEST_WAIT_MS));
    const timer = setTimeout(() => $now.set(Date.now()), wait);
    return () => clearTimeout(timer);
  }, [boundary, now]);

  return now;
}
