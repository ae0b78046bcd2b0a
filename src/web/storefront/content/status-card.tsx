import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from '#web/ui/class-names.ts';
import { Spinner } from '#web/ui/spinner.tsx';

const TONES = {
  neutral: 'bg-raised text-muted',
  success: 'border-success/25 bg-success/8 text-success',
  warning: 'border-warning/25 bg-warning/8 text-warning',
  danger: 'border-danger/25 bg-danger/8 text-danger',
};

const CARD =
  'mx-auto flex w-full max-w-lg flex-col items-center rounded-xl border bg-surface px-5 py-10 text-center sm:px-10';

interface StatusCardProps {
  icon: LucideIcon;
  tone?: keyof typeof TONES;
  title: string;
  heading?: 'h1' | 'h2';
  message: ReactNode;
  actions?: ReactNode;
  /** Goes under the actions. */
  footer?: ReactNode;
  /** Details, between the message and the actions. */
  children?: ReactNode;
}

/** The card replaces whatever held the focus, and a screen reader must hear the outcome. */
function takeFocus(heading: HTMLElement | null): void {
  heading?.focus();
}

/** How something turned out, and what to do next. */
export function StatusCard(props: StatusCardProps): ReactElement {
  const { icon: Icon, tone = 'neutral', title, heading: Heading = 'h1' } = props;
  const { message, actions, footer, children } = props;
  return (
    <section className={CARD}>
      <span
        className={classNames('grid size-12 place-items-center rounded-xl border', TONES[tone])}
      >
        <Icon className="size-5" />
      </span>
      <Heading
        key={title}
        ref={takeFocus}
        tabIndex={-1}
        className="mt-5 scroll-mt-32 text-2xl font-semibold tracking-tight outline-none"
      >
        {title}
      </Heading>
      <p className="mt-2 text-balance wrap-anywhere text-muted">{message}</p>
      {children && <div className="mt-6 w-full space-y-4 text-left text-sm">{children}</div>}
      {actions && (
        <div className="mt-6 flex w-full flex-wrap justify-center gap-3 max-sm:flex-col">
          {actions}
        </div>
      )}
      {footer && <div className="mt-6 text-sm text-muted">{footer}</div>}
    </section>
  );
}

export function WaitingCard({ title, message }: { title: string; message: string }): ReactElement {
  return (
    <section className={CARD}>
      <span className="grid size-12 place-items-center text-link">
        <Spinner size="md" />
      </span>
      <h1 className="mt-5 text-2xl font-semibold tracking-tight">{title}</h1>
      <p role="status" className="mt-2 text-muted">
        {message}
      </p>
    </section>
  );
}
