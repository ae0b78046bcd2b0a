import type { ReactElement } from 'react';
import type { Choice } from './choice-field.tsx';

interface SegmentedControlProps<Value extends string> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few choices that are all in view, of which one is pressed. */
export function SegmentedControl<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: SegmentedControlProps<Value>): ReactElement {
  return (
    <div
      role="group"
      aria-label={label}
      className="inline-flex flex-wrap gap-0.5 rounded-lg border bg-surface p-[3px]"
    >
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
          className="h-8 grow rounded-md px-3 text-sm font-medium whitespace-nowrap text-muted transition-colors hover:bg-raised hover:text-ink aria-pressed:bg-link/10 aria-pressed:text-link"
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
