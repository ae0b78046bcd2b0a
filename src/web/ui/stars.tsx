import type { ReactElement } from 'react';

const STAR = 'l2.6 5.7 6.2.7-4.6 4.2 1.2 6.1-5.4-3-5.4 3 1.2-6.1-4.6-4.2 6.2-.7z';
const FIVE_STARS = `M10 1.5${STAR}${`m20 0${STAR}`.repeat(4)}`;

/** Five stars, filled as far as `value`. */
export function Stars({ value }: { value: number }): ReactElement {
  return (
    <svg
      role="img"
      aria-label={`${value} out of 5 stars`}
      viewBox="0 0 100 20"
      className="h-4 w-20 shrink-0 self-center"
    >
      <path d={FIVE_STARS} className="fill-control/50" />
      <svg aria-hidden width={value * 20}>
        <path d={FIVE_STARS} className="fill-warning" />
      </svg>
    </svg>
  );
}
