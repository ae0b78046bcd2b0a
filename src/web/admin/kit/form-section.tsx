import { type ReactElement, type ReactNode, useId } from 'react';

interface FormSectionProps {
  title: string;
  description: string;
  children: ReactNode;
}

/** A group of fields, with its explanation beside it where there is room. */
export function FormSection({ title, description, children }: FormSectionProps): ReactElement {
  const titleId = useId();
  return (
    <section
      aria-labelledby={titleId}
      className="grid grid-cols-1 gap-x-8 gap-y-3 not-first:mt-8 xl:grid-cols-[14rem_minmax(0,1fr)]"
    >
      <div className="xl:pt-2">
        <h2 id={titleId} className="font-semibold">
          {title}
        </h2>
        <p className="mt-1 text-sm text-muted">{description}</p>
      </div>
      <div className="space-y-5 rounded-xl border bg-surface p-4 sm:p-6">{children}</div>
    </section>
  );
}
