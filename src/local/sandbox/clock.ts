/** How long a delayed payment takes to succeed by itself. */
export const DELAYED_PAYMENT_SECONDS = 60;

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}
