import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface ChoiceProps extends ComponentProps<'input'> {
  label: string;
  note: ReactNode;
}

/** A radio button drawn as a card, with a line of explanation. */
export function Choice({ label, note, ...input }: ChoiceProps): ReactElement {
  return (
    <label className="flex cursor-pointer items-start gap-3 rounded-lg border border-control/50 p-3.5 text-sm transition-colors has-checked:border-link has-checked:bg-link/8 has-disabled:cursor-not-allowed has-disabled:opacity-60">
      <input type="radio" className="mt-0.5 size-4 shrink-0 accent-primary" {...input} />
      <span className="min-w-0">
        <span className="block font-medium">{label}</span>{' '}
        <span className="mt-0.5 block text-muted">{note}</span>
      </span>
    </label>
  );
}
