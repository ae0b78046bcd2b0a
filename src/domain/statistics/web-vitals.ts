export const vitalNames = ['LCP', 'INP', 'CLS'] as const;
export type VitalName = (typeof vitalNames)[number];

/** A kind of page is all that a report names, since an address may hold a token or an order. */
export const pageKinds = ['home', 'list', 'script', 'other'] as const;
export type PageKind = (typeof pageKinds)[number];

export type Rating = 'good' | 'needs-improvement' | 'poor';

export const VITALS_DAYS = 28;

/** `good` and `poor` are Google's thresholds. Times are in milliseconds; CLS has no unit. */
const SCALES = {
  LCP: { good: 2500, poor: 4000, stepsPerUnit: 1 },
  INP: { good: 200, poor: 500, stepsPerUnit: 1 },
  CLS: { good: 0.1, poor: 0.25, stepsPerUnit: 1000 },
};

const MAX_STEPS = 60_000;

/**
 * Rounds up to two significant digits. That leaves a few hundred possible values, and every
 * threshold is one of them, so rounding never changes a rating.
 */
export function bucketOf(name: VitalName, value: number): number {
  const { stepsPerUnit } = SCALES[name];
  const steps = Math.min(Math.ceil(value * stepsPerUnit), MAX_STEPS);
  const width = 10 ** Math.max(0, String(steps).length - 2);
  return (Math.ceil(steps / width) * width) / stepsPerUnit;
}

export function ratingOf(name: VitalName, value: number): Rating {
  const { good, poor } = SCALES[name];
  if (value <= good) return 'good';
  return value <= poor ? 'needs-improvement' : 'poor';
}
