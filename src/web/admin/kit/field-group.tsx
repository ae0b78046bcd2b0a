import type { ReactElement, ReactNode } from 'react';

interface FieldGroupProps {
  id: string;
  label: string;
  hideLabel?: boolean;
  error?: string;
  children: ReactNode;
}

/** Gives several controls one label and one error, in the look of a single field. */
export function FieldGroup({
  id,
  label,
  hideLabel = false,
  error,
  children,
}: FieldGroupProps): ReactElement {
  return (
    <fieldset id={id} aria-describedby={error ? `${id}-error` : undefined} className="min-w-0">
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 text-sm font-medium'}>{label}</legend>
      {children}
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
    </fieldset>
  );
}
