import { Star } from 'lucide-react';
import { type ReactElement, type Ref, useId } from 'react';
import type { ReviewInput } from '#domain/reviews/review.ts';

const CHOICES = [1, 2, 3, 4, 5] as const;

interface StarChoiceProps {
  value: number | undefined;
  error: string | undefined;
  onChange: (stars: ReviewInput['stars']) => void;
  /** Goes on the radio button that takes the focus. */
  ref: Ref<HTMLInputElement>;
}

/** Radio buttons that look like stars, so that arrow keys and screen readers work as usual. */
export function StarChoice({ value = 0, error, onChange, ref }: StarChoiceProps): ReactElement {
  const id = useId();
  return (
    <fieldset aria-describedby={error && id}>
      <legend className="mb-1 text-sm font-medium">Your rating</legend>
      <div className="-ml-1.5 flex">
        {CHOICES.map((stars) => (
          <span key={stars} className="relative p-1.5">
            <Star className={stars <= value ? 'fill-warning text-warning' : 'text-control'} />
            <input
              ref={stars === (value || 1) ? ref : undefined}
              type="radio"
              name={id}
              aria-label={stars === 1 ? '1 star' : `${stars} stars`}
              checked={stars === value}
              onChange={() => onChange(stars)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
          </span>
        ))}
      </div>
      {error && (
        <p id={id} role="alert" className="mt-1 text-sm text-danger">
          {error}
        </p>
      )}
    </fieldset>
  );
}
