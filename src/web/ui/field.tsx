import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { classNames } from './class-names.ts';

// 16 px on phones, because iOS zooms in on a smaller field.
const CONTROL =
  'block w-full rounded-lg border border-control bg-surface px-3 text-base text-ink -outline-offset-1 placeholder:text-muted disabled:cursor-not-allowed disabled:opacity-60 aria-invalid:border-danger sm:text-sm';

interface FieldProps {
  label: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  /** Goes on the wrapper, not on the control. */
  className?: string;
}

type PropsOf<Tag extends 'input' | 'textarea' | 'select'> = FieldProps & ComponentProps<Tag>;

interface Field<Rest> {
  control: Rest & { id: string; 'aria-invalid'?: true; 'aria-describedby'?: string };
  label: ReactElement;
  notes: ReactElement;
}

/** Ties a control to its label, hint and error. */
function useField<Props extends FieldProps & { id?: string }>(
  props: Props,
): Field<Omit<Props, keyof FieldProps>> {
  const { label, hideLabel, hint, error, className, ...rest } = props;
  const generatedId = useId();
  const id = props.id ?? generatedId;
  const describedBy = classNames(Boolean(error) && `${id}-error`, Boolean(hint) && `${id}-hint`);

  return {
    control: {
      'aria-invalid': error ? true : undefined,
      'aria-describedby': describedBy || undefined,
      ...rest,
      id,
    },
    label: (
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1.5 block text-sm font-medium'}>
        {label}
      </label>
    ),
    notes: (
      <>
        {error && (
          <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm text-danger">
            {error}
          </p>
        )}
        {hint && (
          <p id={`${id}-hint`} className="mt-1.5 text-xs text-muted">
            {hint}
          </p>
        )}
      </>
    ),
  };
}

/** `icon` sits inside the field, before the text. */
export function TextField({
  icon,
  ...props
}: PropsOf<'input'> & { icon?: ReactElement }): ReactElement {
  const { control, label, notes } = useField(props);
  return (
    <div className={props.className}>
      {label}
      <div className="relative">
        {icon && (
          <span className="pointer-events-none absolute top-3 left-3 text-muted *:size-4">
            {icon}
          </span>
        )}
        <input className={classNames(CONTROL, 'h-10', icon && 'pl-9')} {...control} />
      </div>
      {notes}
    </div>
  );
}

export function TextArea(props: PropsOf<'textarea'>): ReactElement {
  const { control, label, notes } = useField(props);
  return (
    <div className={props.className}>
      {label}
      <textarea rows={4} className={classNames(CONTROL, 'py-2')} {...control} />
      {notes}
    </div>
  );
}

export function SelectField(props: PropsOf<'select'>): ReactElement {
  const { control, label, notes } = useField(props);
  return (
    <div className={props.className}>
      {label}
      <div className="relative">
        <select className={classNames(CONTROL, 'h-10 appearance-none pr-9')} {...control} />
        <ChevronDown className="pointer-events-none absolute top-3 right-3 size-4 text-muted" />
      </div>
      {notes}
    </div>
  );
}

export function Checkbox(props: PropsOf<'input'>): ReactElement {
  const { control, notes } = useField(props);
  return (
    <div className={props.className}>
      <label className="flex min-h-6 w-fit cursor-pointer items-start gap-2.5 py-0.5 text-sm">
        <input type="checkbox" className="mt-0.5 size-4 shrink-0 accent-primary" {...control} />
        <span className={props.hideLabel ? 'sr-only' : undefined}>{props.label}</span>
      </label>
      {notes}
    </div>
  );
}
