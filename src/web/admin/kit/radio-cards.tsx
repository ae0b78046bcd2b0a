import { type ReactElement, useId } from 'react';
import { classNames } from '#web/ui/class-names.ts';
import type { Choice } from './choice-field.tsx';

interface RadioCardsProps<Value extends string> {
  label: string;
  choices: readonly (Choice<Value> & { description: string })[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

/** A choice among a few options that each need a sentence. */
export function RadioCards<Value extends string>(props: RadioCardsProps<Value>): ReactElement {
  const { label, choices, value, onChange, className } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={classNames('grid gap-2', className)}>
      {choices.map((choice) => (
        <label
          key={choice.value}
          className="flex cursor-pointer gap-2.5 rounded-lg border p-3 text-sm transition-colors hover:border-control has-checked:border-link has-checked:bg-link/5"
        >
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
            className="mt-0.5 size-4 shrink-0 accent-primary"
          />
          <span>
            <span className="block font-medium">{choice.label}</span>
            <span className="mt-0.5 block text-muted">{choice.description}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
