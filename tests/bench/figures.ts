/** One measured value. A figure with a limit is reported as met or missed. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

export function percentile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const value = sorted[Math.ceil(share * sorted.length) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export const median = (values: number[]) => percentile(values, 0.5);

/** How many milliseconds the work takes. */
export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });

function verdict({ value, atMost, atLeast }: Figure) {
  if (atMost !== undefined) {
    return `${value <= atMost ? 'met' : 'MISSED'}: at most ${number.format(atMost)}`;
  }
  if (atLeast !== undefined) {
    return `${value >= atLeast ? 'met' : 'MISSED'}: at least ${number.format(atLeast)}`;
  }
  return '';
}

export function figureLine(figure: Figure) {
  const value = `${number.format(figure.value).padStart(9)} ${figure.unit}`;
  return `  ${figure.name.padEnd(60)}${value.padEnd(20)}${verdict(figure)}`.trimEnd();
}
